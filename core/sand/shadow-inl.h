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

struct ShadowRow {
    BlendedRow windEast;
    BlendedRow windSouth;
    const float* height;
    Rows envelope; ///< From before the step.
    float* newEnvelope;
    float* east; ///< With `south`, the wind's direction, kept for the kernels that follow.
    float* south;
    float* climb; ///< The envelope's rise along the wind over two cells.
};

HWY_INLINE void castShadow(const ShadowRow row, int width, float cell) {
    const Floats drop = all(model::shadowSlope * cell);
    const Rows e = row.envelope;
    for (int x = 0; x < width; x += lanes()) {
        const Floats east = row.windEast.at(x);
        const Floats south = row.windSouth.at(x);
        const auto upwindIn = [&](const float* values) HWY_ATTR {
            const Floats upwind = ifNegative(east, load(values + x + 1), load(values + x - 1));
            return mix(load(values + x), upwind, hn::Abs(east));
        };
        const Floats upwindRow = ifNegative(south, upwindIn(e.south), upwindIn(e.north));
        const Floats upwind = mix(upwindIn(e.here), upwindRow, hn::Abs(south));
        const Floats riseEast = hn::Sub(load(e.here + x + 1), load(e.here + x - 1));
        const Floats riseSouth = hn::Sub(load(e.south + x), load(e.north + x));
        store(hn::Max(load(row.height + x), hn::Sub(upwind, drop)), row.newEnvelope + x);
        store(hn::MulAdd(riseEast, east, hn::Mul(riseSouth, south)), row.climb + x);
        store(east, row.east + x);
        store(south, row.south + x);
    }
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
