#include "core/grid/slope.h"

namespace khamsin {

namespace {

void measureRow(const Grid& heights, const MapGeometry& map, int y, float* eastward, float* southward) {
    const int width = heights.width();
    const int height = heights.height();
    // Each difference spans two cells, and is weighted 1 : 4 : 1 across its direction. That gives it the same error at
    // every bearing; a plain one would turn crests towards the grid's axes.
    const auto eastScale = float(cellsSpanned(width, map.edges) / map.widthMetres() / 12);
    const auto perCellSouth = float(cellsSpanned(height, map.edges) / map.heightMetres() / 12);
    const float atEdge = map.edges == Edges::Open ? 2 : 1;

    const float* here = heights[y];
    const float* north = heights[sampleAt(y - 1, height, map.edges)];
    const float* south = heights[sampleAt(y + 1, height, map.edges)];
    const auto riseEast = [=](int before, int after) {
        return (north[after] - north[before]) + 4 * (here[after] - here[before]) + (south[after] - south[before]);
    };
    const auto riseSouth = [=](int before, int x, int after) {
        return (south[before] - north[before]) + 4 * (south[x] - north[x]) + (south[after] - north[after]);
    };
    const float southScale = perCellSouth * (y == 0 || y == height - 1 ? atEdge : 1);
    for (int x = 1; x < width - 1; ++x)
        eastward[x] = riseEast(x - 1, x + 1) * eastScale;
    for (int x = 1; x < width - 1; ++x)
        southward[x] = riseSouth(x - 1, x, x + 1) * southScale;
    for (const int x : {0, width - 1}) {
        const int before = sampleAt(x - 1, width, map.edges);
        const int after = sampleAt(x + 1, width, map.edges);
        eastward[x] = riseEast(before, after) * eastScale * atEdge;
        southward[x] = riseSouth(before, x, after) * southScale;
    }
}

} // namespace

void measureSlopes(const Grid& heights, const MapGeometry& map, VectorGrid& slopes) {
    if (slopes.east.size() != heights.size())
        slopes = {Grid(heights.size()), Grid(heights.size())};
    forEachRow(heights.size(), [&](int y) { measureRow(heights, map, y, slopes.east[y], slopes.south[y]); });
}

RowSource slopeRowsOf(const Grid& heights, const MapGeometry& map) {
    return {heights.size(), 2, [&heights, map](int y, RowSet& rows) { measureRow(heights, map, y, rows[0], rows[1]); }};
}

Grid steepnessOf(const Grid& heights, const MapGeometry& map) {
    Grid steepness(heights.size());
    forEachBand(heights.size(), [&](int first, int end) {
        std::vector<float> southward(heights.width());
        for (int y = first; y < end; ++y) {
            measureRow(heights, map, y, steepness[y], southward.data());
            std::ranges::transform(steepness.row(y), southward, steepness[y],
                                   [](float east, float south) { return std::sqrt(east * east + south * south); });
        }
    });
    return steepness;
}

} // namespace khamsin
