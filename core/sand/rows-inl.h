// What the sweep's kernels share. Each works on one vector of a row.
// Highway includes this once for each instruction set.
#if defined(KHAMSIN_SAND_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KHAMSIN_SAND_ROWS_INL_H
#undef KHAMSIN_SAND_ROWS_INL_H
#else
#define KHAMSIN_SAND_ROWS_INL_H
#endif

#include "core/grid/grid.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, Grid::alignment>;
using Floats = hn::Vec<Tag>;

HWY_INLINE int lanes() {
    return int(hn::Lanes(Tag()));
}

HWY_INLINE Floats all(float value) {
    return hn::Set(Tag(), value);
}

HWY_INLINE Floats load(const float* from) {
    return hn::LoadU(Tag(), from);
}

HWY_INLINE void store(Floats values, float* to) {
    hn::Store(values, Tag(), to);
}

HWY_INLINE Floats mix(Floats from, Floats to, Floats share) {
    return hn::MulAdd(share, hn::Sub(to, from), from);
}

HWY_INLINE Floats clamped(Floats values, float low, float high) {
    return hn::Min(hn::Max(values, all(low)), all(high));
}

/// −0 may go either way.
HWY_INLINE Floats ifNegative(Floats test, Floats yes, Floats no) {
#if HWY_TARGET == HWY_SSSE3 // Where Highway 1.0.3's own is wrong.
    return hn::IfThenElse(hn::Lt(test, all(0)), yes, no);
#else
    return hn::IfNegativeThenElse(test, yes, no);
#endif
}

/// Three rows of a layer, each with a sample beyond either end.
struct Rows {
    const float* north;
    const float* here;
    const float* south;
};

/// The height of the ground, and how much higher each neighbour is.
struct Lie {
    Floats height;
    Floats toWest;
    Floats toEast;
    Floats toNorth;
    Floats toSouth;
};

HWY_INLINE Lie lieAt(const Rows& heights, int x) {
    const Floats height = load(heights.here + x);
    return {height, hn::Sub(load(heights.here + x - 1), height), hn::Sub(load(heights.here + x + 1), height),
            hn::Sub(load(heights.north + x), height), hn::Sub(load(heights.south + x), height)};
}

/// The air over the ground.
struct Draught {
    Floats east; ///< With `south`, the way that it blows.
    Floats south;
    Floats exposure; ///< 1 in the open and nearly 0 in full shadow.
    Floats capacity;
};

/// Reads a row that lies between two rows of coarser grids, which are all of one size.
struct Blend {
    std::ptrdiff_t toSouth; ///< From the northern row, in floats.
    float share;

    HWY_INLINE Floats operator()(const float* north, int x) const {
        return hn::MulAdd(all(share), load(north + (toSouth + x)), hn::Mul(all(1 - share), load(north + x)));
    }
};

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
