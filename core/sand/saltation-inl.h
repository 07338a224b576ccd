// A grain leaves at a speed v and an angle θ, which is the lift-off angle plus the slope, and comes down v² sin 2θ / g
// farther on. Where that is longer than the saturation length, it is the distance over which the load relaxes instead.
#if defined(KHAMSIN_SAND_SALTATION_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KHAMSIN_SAND_SALTATION_INL_H
#undef KHAMSIN_SAND_SALTATION_INL_H
#else
#define KHAMSIN_SAND_SALTATION_INL_H
#endif

#include "core/sand/model.h"
#include "core/sand/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {

/// Brings the capacity nearer to the load, which slows the exchange between them. `longestHop` is v² / g, in cells.
HWY_INLINE Floats capacityWithHops(Floats capacity, Floats moving, Floats longestHop, Floats climb, float cell) {
    const Floats liftOff = all(model::liftOff);
    const Floats scale = all(2 / (1 + model::liftOff * model::liftOff) / model::saturationLength);
    const Floats slope = hn::Mul(climb, all(0.5F / cell));
    const Floats ahead = hn::Mul(hn::Add(slope, liftOff), hn::NegMulAdd(slope, liftOff, all(1)));
    const Floats hop = hn::Mul(hn::Mul(longestHop, scale), ahead);
    const Floats steepness = hn::MulAdd(slope, slope, all(1));
    return mix(moving, capacity, hn::Div(steepness, hn::Max(hop, steepness)));
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
