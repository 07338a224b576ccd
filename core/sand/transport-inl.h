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
};

/// The ground's rise over two cells.
struct Incline {
    Floats east;
    Floats south;
    Floats steepest;
};

HWY_INLINE Incline inclineOf(const Lie& lie) {
    const Floats east = hn::Sub(lie.toEast, lie.toWest);
    const Floats south = hn::Sub(lie.toSouth, lie.toNorth);
    return {east, south, hn::Sqrt(hn::MulAdd(east, east, hn::Mul(south, south)))};
}

/// How far a unit slope turns sand of which this share is creeping.
inline float downhillTurn(float creeping) {
    return std::lerp(model::hoppingDownhill, model::creepingDownhill, creeping);
}

HWY_INLINE void launch(Floats moving, const Draught& air, const Incline& incline, Floats reposeRise, float downhill,
                       float cell, const Departures& to, int x) {
    constexpr float halfSpeed = 0.5F * model::speed;
    constexpr float perSteepness = 1 / (1 - model::rollingOnset);
    const Floats rollingPull = hn::Div(all(halfSpeed), hn::Max(incline.steepest, hn::Add(reposeRise, reposeRise)));
    const Floats gentle =
        hn::NegMulAdd(hn::Mul(incline.steepest, all(perSteepness / halfSpeed)), rollingPull, all(perSteepness));
    const Floats blownShare = hn::Min(air.exposure, gentle);
    const Floats blown = hn::Mul(blownShare, all(halfSpeed));
    const Floats pulled = mix(rollingPull, all(downhill / (4 * cell)), blownShare);
    const auto halfVelocity = [&](Floats wind, Floats rise) HWY_ATTR {
        return clamped(hn::NegMulAdd(pulled, rise, hn::Mul(blown, wind)), -halfSpeed, halfSpeed);
    };
    const auto quarterMoment = [](Floats half) HWY_ATTR { return hn::MulAdd(half, half, all(model::spread / 4)); };

    const Floats eastward = halfVelocity(air.east, incline.east);
    const Floats spreading = hn::Mul(moving, quarterMoment(eastward));
    const Floats drifting = hn::Mul(moving, eastward);
    store(hn::MulAdd(all(2), spreading, drifting), to.east + x);
    store(hn::MulSub(all(2), spreading, drifting), to.west + x);
    store(hn::NegMulAdd(all(4), spreading, moving), to.stay + x);
    const Floats southward = halfVelocity(air.south, incline.south);
    store(hn::MulAdd(all(2), quarterMoment(southward), southward), to.southShare + x);
    store(hn::MulSub(all(2), quarterMoment(southward), southward), to.northShare + x);
}

HWY_INLINE void launchNothing(const Departures& to, int x) {
    for (float* values : {to.west, to.stay, to.east, to.northShare, to.southShare})
        store(all(0), values + x);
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
HWY_INLINE void land(const Departures& from, const Arrivals& sums, float* completedRow, int x) {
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

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
