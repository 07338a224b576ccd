// The load m relaxes towards the capacity, load × exposure × (1 + relief + climb + bump). Three limits follow, in this
// order: erosion cuts no windward slope past the ramp angle, and creep stops on one; no cell stands above the cone of
// repose on its lowest neighbours; and no more is taken than the cell holds. Beyond an open edge the ground is level.
#if defined(KHAMSIN_SAND_EXCHANGE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KHAMSIN_SAND_EXCHANGE_INL_H
#undef KHAMSIN_SAND_EXCHANGE_INL_H
#else
#define KHAMSIN_SAND_EXCHANGE_INL_H
#endif

#include "core/sand/model.h"
#include "core/sand/repose-inl.h"
#include "core/sand/shadow-inl.h"

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {

/// Adds to a speed-up what comes of standing above the mean of the four neighbours.
HWY_INLINE Floats withBump(Floats speedUp, const Lie& lie, float cell) {
    const Floats around = hn::Add(hn::Add(lie.toWest, lie.toEast), hn::Add(lie.toNorth, lie.toSouth));
    return hn::NegMulAdd(all(model::bumpGain / (4 * cell)), around, speedUp);
}

HWY_INLINE Floats exposureUnder(const Shadow& shadow, Floats height, float cell) {
    const Floats depth = hn::Sub(shadow.envelope, height);
    return hn::Max(hn::NegMulAdd(depth, all(1 / (model::shadowDepth * cell)), all(1)), all(model::eddyExposure));
}

/// `wide` is the part that comes from farther away than the next cell.
HWY_INLINE Floats speedUpOver(const Shadow& shadow, const Lie& lie, Floats wide, float cell) {
    const Floats withRelief = hn::MulAdd(all(model::reliefGain / cell), shadow.envelope, wide);
    const Floats withClimb = hn::MulAdd(all(model::climbGain / (2 * cell)), shadow.climb, withRelief);
    return clamped(withBump(withClimb, lie, cell), 0, model::maxSpeedUp);
}

/// The most that may settle, or if negative the least that must slide, for the cone of repose.
HWY_INLINE Floats roomUnderRepose(const Lie& lie, Floats reposeRise) {
    const Floats room = reposeCeiling(hn::Min(lie.toWest, lie.toEast), hn::Min(lie.toNorth, lie.toSouth), reposeRise);
    return hn::Min(room, hn::Mul(all(model::reposeRelaxation), room));
}

/// The least that may settle, which is negative where the wind may cut. The rises are over one cell.
HWY_INLINE Floats floorAtRamp(const Lie& lie, const Draught& air, Floats reposeRise, float rampRise) {
    Floats pastRamp = hn::MulSub(hn::Abs(air.east), ifNegative(air.east, lie.toWest, lie.toEast), all(rampRise));
    pastRamp = hn::MulAdd(hn::Abs(air.south), ifNegative(air.south, lie.toNorth, lie.toSouth), pastRamp);
    const Floats highest = hn::Max(hn::Max(lie.toWest, lie.toEast), hn::Max(lie.toNorth, lie.toSouth));
    const Floats undercut = hn::Min(hn::Sub(highest, hn::Mul(all(model::steepAbove), reposeRise)),
                                    hn::Mul(all(-model::deepestUndercut), reposeRise));
    return hn::Max(hn::Mul(all(model::rampRelaxation), pastRamp), undercut);
}

struct DepositLimits {
    Floats floor;
    Floats room;
    Floats reposeRise;
};

HWY_INLINE bool allZero(Floats values) {
    return hn::AllTrue(Tag(), hn::Eq(values, all(0)));
}

/// Whether all of this sand would stay where it is, under air that holds none and could hold `full`.
HWY_INLINE bool liesStill(Floats sand, Floats full, Floats room) {
    return allZero(hn::Min(sand, hn::Max(full, hn::Neg(room))));
}

/// Trades sand between the ground and the air.
HWY_INLINE void exchange(Floats& sand, Floats& moving, const Draught& air, const DepositLimits& limits,
                         float creeping) {
    const Floats rate = hn::MulAdd(air.exposure, all(model::speed / model::saturationLength - model::shelteredSettling),
                                   all(model::shelteredSettling));
    const Floats lifted = hn::Mul(air.capacity, rate);
    Floats deposit = hn::MulSub(moving, rate, lifted);
    const Floats stalled = hn::Max(hn::MulAdd(all(creeping), lifted, deposit), all(0));
    deposit = hn::Max(deposit, hn::Min(limits.floor, stalled));
    const Floats mostSlide = hn::Min(hn::Sub(moving, hn::Mul(all(model::deepestSlide), limits.reposeRise)),
                                     hn::Mul(all(-model::leastSlide), limits.reposeRise));
    deposit = hn::Max(hn::Min(deposit, hn::Max(limits.room, mostSlide)), hn::Neg(sand));
    sand = hn::Add(sand, deposit);
    // A load that dwindles for ever would reach the denormal numbers, which are very slow.
    const Floats left = hn::Sub(moving, deposit);
    moving = hn::IfThenElseZero(hn::Gt(left, all(1e-12F)), left);
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
