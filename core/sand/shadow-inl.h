// The wind shadow is all that lies under an envelope e = max(h, e one cell upwind − the shadow slope). It advances a
// cell a step, so a shadow of any length costs the same. Beyond an open edge the envelope is level.
#if defined(KHAMSIN_SAND_SHADOW_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KHAMSIN_SAND_SHADOW_INL_H
#undef KHAMSIN_SAND_SHADOW_INL_H
#else
#define KHAMSIN_SAND_SHADOW_INL_H
#endif

#include "core/sand/model.h"
#include "core/sand/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {

struct Shadow {
    Floats envelope;
    Floats climb; ///< The envelope's rise along the wind over two cells.
};

/// `before` is the envelope from before the step.
HWY_INLINE Shadow castShadow(const Rows& before, int x, Floats height, Floats east, Floats south, float cell) {
    const auto upwindRow = [&](int at)
                               HWY_ATTR { return ifNegative(south, load(before.south + at), load(before.north + at)); };
    const Floats westward = load(before.here + x - 1);
    const Floats eastward = load(before.here + x + 1);
    const Floats inThisRow = mix(load(before.here + x), ifNegative(east, eastward, westward), hn::Abs(east));
    const Floats inUpwindRow = mix(upwindRow(x), ifNegative(east, upwindRow(x + 1), upwindRow(x - 1)), hn::Abs(east));
    const Floats upwind = mix(inThisRow, inUpwindRow, hn::Abs(south));
    const Floats riseSouth = hn::Sub(load(before.south + x), load(before.north + x));
    return {hn::Max(height, hn::Sub(upwind, all(model::shadowSlope * cell))),
            hn::MulAdd(hn::Sub(eastward, westward), east, hn::Mul(riseSouth, south))};
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
