#include "editor/viewport/lighting.h"

#include "core/grid/resample.h"
#include "core/grid/shadow.h"
#include "core/grid/slope.h"
#include "core/surface/occlusion.h"
#include "editor/viewport/texels.h"

namespace khamsin {

Grid sunShadow(const Grid& height, const MapGeometry& map, const Sun& sun) {
    return shadowEnvelope(height, map, downwind(sun.bearing), slopeOf(sun.height));
}

float shadowScale(double spacing, const Sun& sun) {
    return float(3 * spacing * (0.1 + std::min(slopeOf(sun.height), 1.5F)));
}

QByteArray packSurface(const Grid& height, const Grid& sand, const Grid& shadow, const MapGeometry& map,
                       float halfShadow, double cell) {
    VectorGrid slopes;
    measureSlopes(height, map, slopes);
    const auto pack = [halfShadow, perDepth = float(3 / cell)](float east, float south, float ground, float top,
                                                               float depth) {
        // slopeIn() in common.glsl undoes this.
        const float scale = 0.5F / (0.5F + std::sqrt(east * east + south * south));
        return texelOf(0.5F + scale * east, 0.5F + scale * south, squeezed(top - ground, halfShadow), perDepth * depth);
    };
    return texelsOf(pack, slopes.east, slopes.south, height, shadow, sand);
}

QByteArray packAmbience(const Grid& height, const Grid& sand, const MapGeometry& map, const Sun& sun,
                        float halfShadow) {
    // At the tip of a shadow, the top of one that is twice as long is half as high as what casts it.
    const Grid longer = shadowEnvelope(height, map, downwind(sun.bearing), slopeOf(sun.height) / 2);
    const auto pack = [halfShadow, thin = float(map.cell / 4)](float sky, float ground, float top, float depth) {
        return texelOf(sky, squeezed(top - ground, 8 * halfShadow), squeezed(depth, thin), 0);
    };
    return texelsOf(pack, skylightOn(height, map), height, longer, blurred(sand, 1, map.edges));
}

} // namespace khamsin
