// What the sweep's row kernels share. Highway includes this once for each instruction set.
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

/// Highway 1.0.3's own IfNegativeThenElse is wrong on SSSE3.
HWY_INLINE Floats ifNegative(Floats test, Floats yes, Floats no) {
    return hn::IfThenElse(hn::Lt(test, all(0)), yes, no);
}

/// Three rows of a layer, each with a sample beyond either end.
struct Rows {
    float* north;
    float* here;
    float* south;

    Rows from(int x) const { return {north + x, here + x, south + x}; }
};

/// A row of one value, which costs a kernel nothing to read.
struct EvenRow {
    float value;

    HWY_INLINE Floats at(int /*x*/) const { return all(value); }
};

struct UnevenRow {
    const float* values;

    HWY_INLINE Floats at(int x) const { return load(values + x); }
};

/// A row that lies between two rows of a coarser grid.
struct BlendedRow {
    const float* north;
    const float* south;
    float share;

    HWY_INLINE Floats at(int x) const { return mix(load(north + x), load(south + x), all(share)); }
};

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
