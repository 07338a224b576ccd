// In an eddy the air holds its full load, even in shadow, and carries it its own way: back from a cliff, or in towards
// the middle of a wake. Sand gathers where it meets the wind, or the eddy from the other side.
#if defined(KHAMSIN_SAND_EDDY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KHAMSIN_SAND_EDDY_INL_H
#undef KHAMSIN_SAND_EDDY_INL_H
#else
#define KHAMSIN_SAND_EDDY_INL_H
#endif

#include "core/sand/exchange-inl.h"

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {

struct EddyRow {
    BlendedRow strength;
    BlendedRow top;
    BlendedRow eddyEast;
    BlendedRow eddySouth;
    BlendedRow load;
    Rows height; ///< Above the datum.
    float* exposure;
    float* capacity;
    float* east;
    float* south;
};

/// For the columns from `first`, a whole number of vectors along, to before `end`.
template <class Cover>
HWY_INLINE void stir(const EddyRow row, const Cover lift, int first, int end, float cell, float datum) {
    for (int x = first; x < end; x += lanes()) {
        const Floats under = hn::Sub(hn::Sub(row.top.at(x), all(datum)), load(row.height.here + x));
        const Floats strength = hn::Mul(row.strength.at(x), clamped(hn::Mul(under, all(0.5F / cell)), 0, 1));
        const Floats speedUp =
            clamped(hn::MulAdd(bumpAt(row.height, x), all(model::bumpGain / cell), all(1)), 0, model::maxSpeedUp);
        const auto takeOver = [&](float* values, Floats own)
                                  HWY_ATTR { store(mix(load(values + x), own, strength), values + x); };
        store(hn::Max(load(row.exposure + x), lifted(strength, lift, x)), row.exposure + x);
        takeOver(row.capacity, hn::Mul(speedUp, lifted(row.load.at(x), lift, x)));
        takeOver(row.east, row.eddyEast.at(x));
        takeOver(row.south, row.eddySouth.at(x));
    }
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
