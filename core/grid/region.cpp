#include "core/grid/region.h"

#include "core/grid/row_span.h"

namespace khamsin {

Region Region::united(const Region& other) const {
    if (empty() || other.empty())
        return empty() ? other : *this;
    const int west = std::min(left, other.left);
    const int north = std::min(top, other.top);
    return {west, north, {std::max(right(), other.right()) - west, std::max(bottom(), other.bottom()) - north}};
}

Region Region::clipped(GridSize grid) const {
    const int west = std::max(left, 0);
    const int north = std::max(top, 0);
    const Region inside{west, north, {std::min(right(), grid.width) - west, std::min(bottom(), grid.height) - north}};
    return inside.empty() ? Region() : inside;
}

Disc::Disc(const MapGeometry& geometry, Point middle, double wantedRadius)
    : map(geometry), centre(middle), radius(wantedRadius) {
    const bool wraps = map.edges == Edges::Wrap;
    if (wraps) {
        radius = std::min(radius, map.shortestSide() / 2);
        centre = {std::fmod(centre.east, map.widthMetres()), std::fmod(centre.south, map.heightMetres())};
    }
    const auto sample = [&](double metres) { return int(std::clamp(std::ceil(metres / map.cell), -1e8, 1e8)); };
    region = {sample(centre.east - radius), sample(centre.south - radius), {}};
    region.size = {sample(centre.east + radius) - region.left, sample(centre.south + radius) - region.top};
    if (wraps)
        region.size = {std::min(region.size.width, map.size.width), std::min(region.size.height, map.size.height)};
    if (!wraps || region.empty())
        region = region.clipped(map.size);
}

Grid cutOut(const Grid& grid, const Region& region, Edges edges) {
    Grid patch(region.size);
    forEachRow(region.size, [&](int y) {
        cutOutOfRow(grid.row(sampleAt(region.top + y, grid.height(), edges)), region.left, edges, patch.row(y));
    });
    return patch;
}

void pasteIn(Grid& grid, const Grid& patch, const Region& region, Edges edges) {
    const int width = grid.width();
    forEachRow(region.size, [&](int y) {
        const float* from = patch[y];
        float* to = grid[sampleAt(region.top + y, grid.height(), edges)];
        for (int x = 0; x < region.size.width; ++x)
            to[sampleAt(region.left + x, width, edges)] = from[x];
    });
}

Region regionBetween(Point from, Point to, const MapGeometry& map) {
    const auto sample = [&](double metres) { return int(std::clamp(std::round(metres / map.cell), -1e6, 1e6)); };
    return Region{sample(from.east), sample(from.south), {1, 1}}
        .united({sample(to.east), sample(to.south), {1, 1}})
        .clipped(map.size);
}

} // namespace khamsin
