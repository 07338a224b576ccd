#include "core/surface/occlusion.h"

#include "core/grid/region.h"
#include "core/grid/resample.h"
#include "core/support/angles.h"

#include <array>

namespace khamsin {

Grid skylightOn(const Grid& heights, const MapGeometry& map) {
    constexpr int mostCells = 2048;
    static constexpr int directions = 12;
    constexpr std::array distances{2, 4, 7, 12, 20, 36, 64, 110}; // In samples.
    const double factor = std::max(double(std::max(heights.width(), heights.height()) - 1) / mostCells, 1.0);
    const GridSize size = coarserSize(heights.size(), factor, map.edges);
    const int margin = distances.back();
    const Grid ground = cutOut(resample(heights, size, map.edges), Region{0, 0, size}.grown(margin), map.edges);
    const Point spacing = map.spacingAt(size);
    Grid light(size);
    forEachRow(size, [&](int y) {
        const int width = size.width;
        std::vector<float> horizon(width);
        const float* here = ground[y + margin] + margin;
        for (int direction = 0; direction < directions; ++direction) {
            const Vector2 way = downwind((direction + 0.5) * 360 / directions);
            std::ranges::fill(horizon, 0.0F);
            for (const int distance : distances) {
                const auto east = int(std::lround(float(distance) * way.east));
                const auto south = int(std::lround(float(distance) * way.south));
                const float* there = ground[y + margin + south] + margin + east;
                const auto perMetre = float(1 / std::hypot(east * spacing.east, south * spacing.south));
                for (int x = 0; x < width; ++x)
                    horizon[x] = std::max(horizon[x], (there[x] - here[x]) * perMetre);
            }
            std::ranges::transform(light.row(y), horizon, light[y],
                                   [](float sum, float slope) { return sum + 1 / (directions * (1 + slope * slope)); });
        }
    });
    return resample(light, heights.size(), map.edges);
}

} // namespace khamsin
