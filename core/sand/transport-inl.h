// Moving sand goes with the wind where it is exposed, and downhill where it is sheltered or steep. It is shared among
// the nine cells around it with the same variance at every velocity, which keeps the grid's axes from showing. An open
// edge lets out only the sand that is heading across it.
#if defined(KHAMSIN_SAND_TRANSPORT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KHAMSIN_SAND_TRANSPORT_INL_H
#undef KHAMSIN_SAND_TRANSPORT_INL_H
#else
#define KHAMSIN_SAND_TRANSPORT_INL_H
#endif

#include "core/sand/model.h"
#include "core/sand/rows-inl.h"

#include <hwy/cache_control.h>

#include <array>
#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {

/// Where a row's moving sand goes: first as depths along the row, then as shares of those across rows.
struct Departures {
    float* west;
    float* stay;
    float* east;
    float* northShare;
    float* southShare;

    Departures from(int x) const { return {west + x, stay + x, east + x, northShare + x, southShare + x}; }
};

struct RollingRow {
    Rows height;
    const float* exposure;
    float* blown;  ///< Half the speed along the wind.
    float* pulled; ///< Half the speed downhill, for each metre that the ground falls over two cells.
};

/// Also asks memory for the rows in `coming`, since this loop spends its time waiting for roots.
template <class Cover>
HWY_INLINE void weighRolling(const RollingRow row, int width, float cell, const Cover reposeRise, float creeping,
                             const std::array<const float*, 4> coming) {
    const Rows h = row.height;
    const Floats rollingAtLevel = all(-model::rollingOnset / (1 - model::rollingOnset));
    const Floats downhill =
        all(0.5F * std::lerp(model::hoppingDownhill, model::creepingDownhill, creeping) / (2 * cell));
    const Floats halfSpeed = all(0.5F * model::speed);
    for (int x = 0; x < width; x += lanes()) {
        for (const float* values : coming)
            hwy::Prefetch(values + x);
        const Floats riseEast = hn::Sub(load(h.here + x + 1), load(h.here + x - 1));
        const Floats riseSouth = hn::Sub(load(h.south + x), load(h.north + x));
        const Floats rise = hn::Sqrt(hn::MulAdd(riseEast, riseEast, hn::Mul(riseSouth, riseSouth)));
        const Floats repose = hn::Add(reposeRise.at(x), reposeRise.at(x));
        const Floats rollingPerRise = hn::Div(all(1 / (1 - model::rollingOnset)), repose);
        const Floats steep = hn::Min(hn::MulAdd(rise, rollingPerRise, rollingAtLevel), all(1));
        const Floats rolling = hn::Max(hn::Sub(all(1), load(row.exposure + x)), steep);
        store(hn::NegMulAdd(rolling, halfSpeed, halfSpeed), row.blown + x);
        store(mix(downhill, hn::Div(halfSpeed, hn::Max(rise, repose)), rolling), row.pulled + x);
    }
}

struct LaunchRow {
    Rows height;
    const float* east;
    const float* south;
    const float* blown;
    const float* pulled;
    const float* moving;
};

HWY_INLINE void launch(const LaunchRow row, const Departures to, int width) {
    const Rows h = row.height;
    const float halfSpeed = 0.5F * model::speed;
    const Floats halfSpread = all(0.5F * model::spread);
    for (int x = 0; x < width; x += lanes()) {
        const Floats blown = load(row.blown + x);
        const Floats pulled = load(row.pulled + x);
        const auto halfVelocity = [&](const float* wind, const float* before, const float* after) HWY_ATTR {
            const Floats rise = hn::Sub(load(after + x), load(before + x));
            return clamped(hn::NegMulAdd(pulled, rise, hn::Mul(blown, load(wind + x))), -halfSpeed, halfSpeed);
        };
        const auto halfMoment = [&](Floats half) HWY_ATTR { return hn::MulAdd(hn::Add(half, half), half, halfSpread); };

        const Floats moving = load(row.moving + x);
        const Floats eastward = halfVelocity(row.east, h.here - 1, h.here + 1);
        const Floats southward = halfVelocity(row.south, h.north, h.south);
        const Floats leaving = hn::Mul(moving, halfMoment(eastward));
        store(hn::MulAdd(moving, eastward, leaving), to.east + x);
        store(hn::NegMulAdd(moving, eastward, leaving), to.west + x);
        store(hn::NegMulAdd(all(2), leaving, moving), to.stay + x);
        store(hn::Add(halfMoment(southward), southward), to.southShare + x);
        store(hn::Sub(halfMoment(southward), southward), to.northShare + x);
    }
}

/// Fills in what comes from beyond the ends of the row.
HWY_INLINE void closeEnds(const Departures row, int width, Edges edges) {
    const int last = width - 1;
    if (edges == Edges::Wrap) {
        for (float* values : {row.west, row.east, row.northShare, row.southShare}) {
            values[-1] = values[last];
            values[width] = values[0];
        }
        return;
    }
    row.stay[0] += std::min(row.west[0], row.east[0]);
    row.stay[last] += std::min(row.west[last], row.east[last]);
    row.east[-1] = row.west[width] = 0;
    for (float* shares : {row.northShare, row.southShare})
        shares[-1] = shares[width] = 0;
}

/// For the first or last row of an open map.
HWY_INLINE void closeSide(float* outwardShare, const float* inwardShare, int width) {
    for (int x = 0; x < width; ++x)
        outwardShare[x] = std::max(outwardShare[x] - inwardShare[x], 0.0F);
}

/// The depths that a row whose ends have been closed sends past those ends.
HWY_INLINE double lostAtEnds(const Departures row, int width) {
    const int last = width - 1;
    return double(std::max(row.west[0] - row.east[0], 0.0F)) + std::max(row.east[last] - row.west[last], 0.0F);
}

/// The depths that such a row, the first or the last, sends past its side.
HWY_INLINE double lostAtSide(const Departures row, const float* outwardShare, int width) {
    double lost = 0;
    for (int x = 0; x < width; ++x)
        lost += outwardShare[x] * (row.stay[x] + (x > 0 ? row.west[x] : 0) + (x < width - 1 ? row.east[x] : 0));
    return lost;
}

/// The sums that are still open, as rows are landed from north to south.
struct Arrivals {
    float* northRow; ///< Lacks only what the row being landed sends north.
    float* thisRow;  ///< Has only what the row before sent south.
};

/// Lands one row's sand, which completes the row to its north.
HWY_INLINE void land(const Departures from, const Arrivals sums, float* completedRow, int width) {
    for (int x = 0; x < width; x += lanes()) {
        const Floats fromWest = load(from.east + x - 1);
        const Floats fromHere = load(from.stay + x);
        const Floats fromEast = load(from.west + x + 1);
        const auto sent = [&](const float* shares) HWY_ATTR {
            return hn::MulAdd(fromWest, load(shares + x - 1),
                              hn::MulAdd(fromEast, load(shares + x + 1), hn::Mul(fromHere, load(shares + x))));
        };
        const Floats north = sent(from.northShare);
        const Floats south = sent(from.southShare);
        const Floats level = hn::Sub(hn::Add(hn::Add(fromWest, fromEast), fromHere), hn::Add(north, south));
        store(hn::Add(load(sums.northRow + x), north), completedRow + x);
        store(hn::Add(load(sums.thisRow + x), level), sums.northRow + x);
        store(south, sums.thisRow + x);
    }
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
