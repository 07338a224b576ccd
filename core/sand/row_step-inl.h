// One step of one row, as a single loop. It also reads a row that is to come and lands the row before, so that memory
// works while the processor waits for roots and quotients.
#if defined(KHAMSIN_SAND_ROW_STEP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KHAMSIN_SAND_ROW_STEP_INL_H
#undef KHAMSIN_SAND_ROW_STEP_INL_H
#else
#define KHAMSIN_SAND_ROW_STEP_INL_H
#endif

#include "core/sand/eddies.h"
#include "core/sand/eddy-inl.h"
#include "core/sand/exchange-inl.h"
#include "core/sand/saltation-inl.h"
#include "core/sand/transport-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {

/// A thread's working rows. They are a constant way apart, so that the loop needs few pointers.
class Scratch {
public:
    static constexpr int stride = Grid::padded(MapGeometry::maxSamples) + 2 * Grid::alignment;
    static constexpr int windowRows = 4;
    static constexpr GridSize size{stride, 2 * windowRows + 7};

    explicit Scratch(Grid& rows) : first_(rows[0] + Grid::alignment) {}

    /// Holds the latest few rows from before the step.
    float* height(int y) const { return row((y + windowRows) % windowRows); }
    template <class Float>
    static Float* envelopeBeside(Float* height) {
        return height + windowRows * stride;
    }
    Departures departures() const { return {row(8), row(9), row(10), row(11), row(12)}; }
    Arrivals arrivals() const { return {row(13), row(14)}; }

private:
    float* row(int index) const { return first_ + std::ptrdiff_t(index) * stride; }

    float* first_;
};

/// Copies a row of the map into the scratch.
struct RowReader {
    const float* rock;
    const float* sand;
    const float* envelope;
    float* height;
    float datum;

    HWY_INLINE void read(int x) const {
        store(hn::Add(hn::Sub(load(rock + x), all(datum)), load(sand + x)), height + x);
        store(load(envelope + x), Scratch::envelopeBeside(height) + x);
    }
};

/// Dry, bare sand, which costs nothing to read.
struct NoCover {
    float rise;

    HWY_INLINE static void readAhead(int /*x*/) {}
    HWY_INLINE static Floats lift(int /*x*/) { return all(1); }
    HWY_INLINE Floats reposeRise(int /*x*/) const { return all(rise); }
};

struct CoverRow {
    const float* lifts;
    const float* rises;
    std::ptrdiff_t toNextRow;

    HWY_INLINE void readAhead(int x) const {
        hwy::Prefetch(lifts + (toNextRow + x));
        hwy::Prefetch(rises + (toNextRow + x));
    }
    HWY_INLINE Floats lift(int x) const { return load(lifts + x); }
    HWY_INLINE Floats reposeRise(int x) const { return load(rises + x); }
};

/// The northern row of each of the air's grids.
struct AirRows {
    Blend blend;
    const float* east;
    const float* south;
    const float* load;
    const float* speedUp;
    const float* longestHop; ///< Null where hops are short.
    const float* eddyStrength;
    const float* eddyTop;
    const float* eddyEast;
    const float* eddySouth;
    std::span<const Eddies::Span> eddies;
    const float* upcoming; ///< A row to ask memory for.
};

struct RowStep {
    int width;
    float cell;
    float rampRise;
    float creeping;
    float downhill;
    Scratch scratch;
    Rows height;
    float* sand;
    float* moving;
    float* envelope;
    float* completed; ///< The moving sand two rows to the north.
    RowReader coming;
    std::ptrdiff_t toNextRow; ///< In the map's layers; 0 where the next row is elsewhere.
    AirRows air;
};

/// Walks along a row's eddies.
class EddyFinder {
public:
    explicit EddyFinder(std::span<const Eddies::Span> spans) : spans_(spans) { findNext(); }

    /// For each vector in turn.
    HWY_INLINE bool covers(int x) {
        if (HWY_LIKELY(x < next_))
            return false;
        if (x + lanes() >= spans_.front().end) {
            spans_ = spans_.subspan(1);
            findNext();
        }
        return true;
    }

private:
    void findNext() { next_ = spans_.empty() ? MapGeometry::maxSamples : spans_.front().first; }

    std::span<const Eddies::Span> spans_;
    int next_ = 0;
};

HWY_INLINE void readAhead(const RowStep& row, int x) {
    for (const float* values :
         std::initializer_list<const float*>{row.coming.rock, row.coming.sand, row.coming.envelope, row.moving})
        hwy::Prefetch(values + (row.toNextRow + x));
    hwy::Prefetch(row.air.upcoming + x);
    row.coming.read(x);
}

template <class Cover>
HWY_INLINE Floats fullLoad(const RowStep& row, const Cover& cover, int x) {
    return hn::Mul(row.air.blend(row.air.load, x), cover.lift(x));
}

/// Sets the exposure and the capacity, and lets an eddy have its say in all of `air`.
template <class Cover>
HWY_INLINE void fillAir(Draught& air, const RowStep& row, const Cover& cover, int x, const Lie& lie,
                        const Shadow& shadow, bool inEddy) {
    const auto blended = [&](const float* north) HWY_ATTR { return row.air.blend(north, x); };
    const Floats full = fullLoad(row, cover, x);
    air.exposure = exposureUnder(shadow, lie.height, row.cell);
    air.capacity = hn::Mul(hn::Mul(full, air.exposure), speedUpOver(shadow, lie, blended(row.air.speedUp), row.cell));
    if (HWY_UNLIKELY(inEddy))
        stir(air,
             {blended(row.air.eddyStrength), hn::Sub(blended(row.air.eddyTop), all(row.coming.datum)),
              blended(row.air.eddyEast), blended(row.air.eddySouth)},
             lie, full, cover.lift(x), row.cell);
    if (HWY_UNLIKELY(row.air.longestHop != nullptr))
        air.capacity =
            capacityWithHops(air.capacity, load(row.moving + x), blended(row.air.longestHop), shadow.climb, row.cell);
}

template <class Cover>
HWY_NOINLINE void stepRow(const RowStep& shared, const Cover cover) {
    const RowStep row = shared; // A copy, which the compiler need not fear that a store changes.
    const Rows envelope{Scratch::envelopeBeside(row.height.north), Scratch::envelopeBeside(row.height.here),
                        Scratch::envelopeBeside(row.height.south)};
    const Departures departures = row.scratch.departures();
    EddyFinder eddies(row.air.eddies);
    land(departures, row.scratch.arrivals(), row.completed, 0);
    for (int x = 0; x < row.width; x += lanes()) {
        const bool inEddy = eddies.covers(x);
        const Lie lie = lieAt(row.height, x);
        Draught air{row.air.blend(row.air.east, x), row.air.blend(row.air.south, x), all(1), all(0)};
        const Shadow shadow = castShadow(envelope, x, lie.height, air.east, air.south, row.cell);
        store(shadow.envelope, row.envelope + x);
        readAhead(row, x);
        cover.readAhead(x);
        // Landing keeps a vector ahead of launching, which writes over what it reads.
        if (HWY_LIKELY(x + lanes() < row.width))
            land(departures, row.scratch.arrivals(), row.completed, x + lanes());

        Floats sand = load(row.sand + x);
        Floats moving = load(row.moving + x);
        const Floats reposeRise = cover.reposeRise(x);
        if (HWY_UNLIKELY(allZero(moving)) &&
            (allZero(sand) || liesStill(sand, fullLoad(row, cover, x), roomUnderRepose(lie, reposeRise)))) {
            launchNothing(departures, x);
            continue;
        }
        const Incline incline = inclineOf(lie);
        const Floats room = roomUnderRepose(lie, reposeRise);
        fillAir(air, row, cover, x, lie, shadow, inEddy);
        exchange(sand, moving, air, {floorAtRamp(lie, air, reposeRise, row.rampRise), room, reposeRise}, row.creeping);
        store(sand, row.sand + x);
        launch(moving, air, incline, reposeRise, row.downhill, row.cell, departures, x);
    }
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
