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

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {

HWY_INLINE Floats lifted(Floats load, EvenRow /*bare*/, int /*x*/) {
    return load;
}

HWY_INLINE Floats lifted(Floats load, UnevenRow lift, int x) {
    return hn::Mul(load, lift.at(x));
}

/// The height above the mean of the four neighbours.
HWY_INLINE Floats bumpAt(const Rows h, int x) {
    const Floats neighbours =
        hn::Add(hn::Add(load(h.here + x - 1), load(h.here + x + 1)), hn::Add(load(h.north + x), load(h.south + x)));
    return hn::NegMulAdd(all(0.25F), neighbours, load(h.here + x));
}

struct CapacityRow {
    BlendedRow load;
    BlendedRow speedUp;
    Rows height;
    const float* envelope;
    const float* climb;
    float* exposure; ///< 1 in the open and nearly 0 in full shadow.
    float* capacity;
};

template <class Cover>
HWY_INLINE void measureCapacity(const CapacityRow row, const Cover lift, int width, float cell) {
    const Rows h = row.height;
    const Floats shelterPerDepth = all(1 / (model::shadowDepth * cell));
    const Floats reliefGain = all(model::reliefGain / cell);
    const Floats climbGain = all(model::climbGain / (2 * cell));
    const Floats bumpGain = all(model::bumpGain / cell);
    for (int x = 0; x < width; x += lanes()) {
        const Floats height = load(h.here + x);
        const Floats envelope = load(row.envelope + x);
        const Floats exposure =
            hn::Max(hn::NegMulAdd(hn::Sub(envelope, height), shelterPerDepth, all(1)), all(model::eddyExposure));
        Floats speedUp = hn::MulAdd(reliefGain, envelope, row.speedUp.at(x));
        speedUp = hn::MulAdd(climbGain, load(row.climb + x), speedUp);
        speedUp = hn::MulAdd(bumpGain, bumpAt(h, x), speedUp);
        store(exposure, row.exposure + x);
        store(hn::Mul(hn::Mul(lifted(row.load.at(x), lift, x), exposure), clamped(speedUp, 0, model::maxSpeedUp)),
              row.capacity + x);
    }
}

struct ExchangeRow {
    Rows height;
    const float* east;
    const float* south;
    const float* exposure;
    const float* capacity;
    float* sand;
    float* moving;
};

/// The rises are those of the repose and ramp angles over one cell.
template <class Cover>
HWY_INLINE void exchange(const ExchangeRow row, int width, const Cover reposeRises, float rampRise, float hopping) {
    const Rows h = row.height;
    const Floats shelteredRate = all(model::shelteredSettling);
    const Floats ratePerExposure = all(model::speed / model::saturationLength - model::shelteredSettling);
    // A load that dwindles for ever would reach the denormal numbers, which are very slow.
    const Floats negligible = all(1e-12F);
    for (int x = 0; x < width; x += lanes()) {
        const Floats height = load(h.here + x);
        const Floats toWest = hn::Sub(load(h.here + x - 1), height);
        const Floats toEast = hn::Sub(load(h.here + x + 1), height);
        const Floats toNorth = hn::Sub(load(h.north + x), height);
        const Floats toSouth = hn::Sub(load(h.south + x), height);
        const Floats reposeRise = reposeRises.at(x);
        const Floats fullSlide = hn::Mul(all(model::deepestSlide), reposeRise);
        const Floats leastSlide = hn::Mul(all(-model::leastSlide), reposeRise);
        const Floats room = reposeCeiling(hn::Min(toWest, toEast), hn::Min(toNorth, toSouth), reposeRise);

        const Floats east = load(row.east + x);
        const Floats south = load(row.south + x);
        Floats pastRamp = hn::MulSub(hn::Abs(east), ifNegative(east, toWest, toEast), all(rampRise));
        pastRamp = hn::MulAdd(hn::Abs(south), ifNegative(south, toNorth, toSouth), pastRamp);

        const Floats sand = load(row.sand + x);
        const Floats moving = load(row.moving + x);
        const Floats rate = hn::MulAdd(load(row.exposure + x), ratePerExposure, shelteredRate);
        const Floats capacity = load(row.capacity + x);
        Floats deposit = hn::Mul(hn::Sub(moving, capacity), rate);
        const Floats stalled = hn::Max(hn::Mul(hn::NegMulAdd(all(hopping), capacity, moving), rate), all(0));
        const Floats highest = hn::Max(hn::Max(toWest, toEast), hn::Max(toNorth, toSouth));
        const Floats undercut = hn::Min(hn::NegMulAdd(all(model::steepAbove), reposeRise, highest),
                                        hn::Mul(all(-model::deepestUndercut), reposeRise));
        deposit = hn::Max(deposit, hn::Min(hn::Max(hn::Mul(all(model::rampRelaxation), pastRamp), undercut), stalled));
        const Floats mostSlide = hn::Min(hn::Sub(moving, fullSlide), leastSlide);
        deposit = hn::Min(deposit, hn::Max(hn::Min(room, hn::Mul(all(model::reposeRelaxation), room)), mostSlide));
        deposit = hn::Max(deposit, hn::Neg(sand));
        const Floats left = hn::Sub(moving, deposit);
        store(hn::Add(sand, deposit), row.sand + x);
        store(hn::IfThenElseZero(hn::Gt(left, negligible), left), row.moving + x);
    }
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
