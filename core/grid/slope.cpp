#include "core/grid/slope.h"

#include "core/grid/parallel.h"

namespace khamsin {

void measureSlopes(const Grid& heights, const MapGeometry& map, VectorGrid& slopes) {
    const int width = heights.width();
    const int height = heights.height();
    if (slopes.east.size() != heights.size())
        slopes = {Grid(heights.size()), Grid(heights.size())};
    const auto perCellEast = float(cellsSpanned(width, map.edges) / map.widthMetres());
    const auto perCellSouth = float(cellsSpanned(height, map.edges) / map.heightMetres());
    const float perSpanAtEdge = map.edges == Edges::Open ? 1.0F : 0.5F;

    forEachRow(heights.size(), [&](int y) {
        const float* here = heights[y];
        const float* north = heights[sampleAt(y - 1, height, map.edges)];
        const float* south = heights[sampleAt(y + 1, height, map.edges)];
        const float southScale = perCellSouth * (y == 0 || y == height - 1 ? perSpanAtEdge : 0.5F);
        const float eastScale = perCellEast * 0.5F;
        float* eastward = slopes.east[y];
        float* southward = slopes.south[y];
        for (int x = 0; x < width; ++x)
            southward[x] = (south[x] - north[x]) * southScale;
        for (int x = 1; x < width - 1; ++x)
            eastward[x] = (here[x + 1] - here[x - 1]) * eastScale;
        for (const int x : {0, width - 1})
            eastward[x] = (here[sampleAt(x + 1, width, map.edges)] - here[sampleAt(x - 1, width, map.edges)]) *
                          perCellEast * perSpanAtEdge;
    });
}

} // namespace khamsin
