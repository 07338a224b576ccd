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

struct Eddy {
    Floats strength;
    Floats top; ///< Above the datum.
    Floats east;
    Floats south;
};

/// `full` is the load that the air can hold over flat ground here, and `lift` what the ground's cover leaves of it.
HWY_INLINE void stir(Draught& air, const Eddy& eddy, const Lie& lie, Floats full, Floats lift, float cell) {
    const Floats under = hn::Sub(eddy.top, lie.height);
    const Floats strength = hn::Mul(eddy.strength, clamped(hn::Mul(under, all(0.5F / cell)), 0, 1));
    const Floats speedUp = clamped(withBump(all(1), lie, cell), 0, model::maxSpeedUp);
    air.east = mix(air.east, eddy.east, strength);
    air.south = mix(air.south, eddy.south, strength);
    air.exposure = hn::Max(air.exposure, hn::Mul(strength, lift));
    air.capacity = mix(air.capacity, hn::Mul(speedUp, full), strength);
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
