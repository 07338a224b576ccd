#if defined(KHAMSIN_SAND_REPOSE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KHAMSIN_SAND_REPOSE_INL_H
#undef KHAMSIN_SAND_REPOSE_INL_H
#else
#define KHAMSIN_SAND_REPOSE_INL_H
#endif

#include "core/sand/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {

/// The highest that a cell can stand over its lower neighbour along each axis, when it may rise by `rise` a cell: the
/// upwind Eikonal update, which makes cones round.
HWY_INLINE Floats reposeCeiling(Floats lowAcross, Floats lowDown, Floats rise) {
    const Floats gap = hn::Min(hn::AbsDiff(lowAcross, lowDown), rise);
    const Floats root = hn::Sqrt(hn::NegMulAdd(gap, gap, hn::Mul(hn::Add(rise, rise), rise)));
    return hn::MulAdd(all(0.5F), hn::Add(gap, root), hn::Min(lowAcross, lowDown));
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
