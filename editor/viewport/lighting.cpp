#include "editor/viewport/lighting.h"

#include "core/grid/parallel.h"
#include "core/grid/resample.h"
#include "core/grid/shadow.h"
#include "core/grid/slope.h"
#include "core/support/easing.h"

namespace khamsin {
namespace {

constexpr int hollowCells = 8; // The breadth of the hollows that lose skylight.

struct Light {
    Vector2 travel; // The sun's rays, seen from above; shortened as the sun climbs.
    float up;
    float exposure;
    float perCell;
};

struct SurfaceRow {
    const float* height;
    const float* sand;
    const float* slopeEast;
    const float* slopeSouth;
    const float* shadow;
    const float* surroundings;
};

void lightRow(const SurfaceRow row, const Light light, int width, std::uint32_t* texels) {
    const auto byte = [](float value) { return std::uint32_t(int(255.9F * saturated(value))); };
    for (int x = 0; x < width; ++x) {
        const float east = row.slopeEast[x];
        const float south = row.slopeSouth[x];
        const float level = 1 / std::sqrt(1 + east * east + south * south);
        const float facing = level * (light.up + east * light.travel.east + south * light.travel.south);
        const float unshaded = saturated(1 - 1.5F * (row.shadow[x] - row.height[x]) * light.perCell);
        const float hollow = (row.surroundings[x] - row.height[x]) * light.perCell / hollowCells;
        // Slopes that face away from the sun catch some of it back from the lit ground opposite.
        const float bounce = level * (east * light.travel.east + south * light.travel.south);
        const float sky = 0.55F - 0.3F * bounce - 0.4F * hollow / (1 + std::abs(hollow));
        texels[x] = byte(light.exposure * facing * unshaded) | byte(sky) << 8 |
                    byte(4 * row.sand[x] * light.perCell) << 16 | byte(1 - level) << 24;
    }
}

} // namespace

Grid sunShadow(const Grid& height, const MapGeometry& map, const Sun& sun) {
    return shadowEnvelope(height, map, downwind(sun.bearing), slopeOf(sun.height));
}

QByteArray lightSurface(const Grid& height, const Grid& sand, const Grid& shadow, const MapGeometry& map,
                        const Sun& sun) {
    const Vector2 along = downwind(sun.bearing);
    const auto up = float(std::sin(radians(sun.height)));
    const auto level = float(std::cos(radians(sun.height)));
    const Light light{{along.east * level, along.south * level},
                      up,
                      0.85F / (up + 0.5F), // As an eye adapts, so that flat ground is about as bright under any sun.
                      float(cellsSpanned(height.width(), map.edges) / map.widthMetres())};

    VectorGrid slopes;
    measureSlopes(height, map, slopes);
    const Grid surroundings = resample(resample(height, coarserSize(height.size(), hollowCells, map.edges), map.edges),
                                       height.size(), map.edges);

    QByteArray surface(qsizetype(sizeof(std::uint32_t)) * height.width() * height.height(), Qt::Uninitialized);
    auto* const texels = reinterpret_cast<std::uint32_t*>(surface.data());
    forEachRow(height.size(), [&](int y) {
        lightRow({height[y], sand[y], slopes.east[y], slopes.south[y], shadow[y], surroundings[y]}, light,
                 height.width(), texels + std::ptrdiff_t(y) * height.width());
    });
    return surface;
}

} // namespace khamsin
