#include "core/grid/grid.h"

#include "core/grid/parallel.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace khamsin {

bool Grid::operator==(const Grid& other) const {
    if (size() != other.size())
        return false;
    for (int y = 0; y < height(); ++y)
        if (std::memcmp(row(y).data(), other.row(y).data(), row(y).size_bytes()) != 0)
            return false;
    return true;
}

ValueRange rangeOf(const Grid& grid) {
    if (grid.empty())
        return {};
    // Column by column, which vectorises where a running minimum would not.
    std::vector<float> lows(grid.row(0).begin(), grid.row(0).end());
    std::vector<float> highs = lows;
    for (int y = 1; y < grid.height(); ++y) {
        const float* values = grid[y];
        for (std::size_t x = 0; x < lows.size(); ++x) {
            lows[x] = std::min(lows[x], values[x]);
            highs[x] = std::max(highs[x], values[x]);
        }
    }
    return {std::ranges::min(lows), std::ranges::max(highs)};
}

double sumOf(const Grid& grid) {
    std::vector<double> sums(grid.height());
    forEachRow(grid.size(), [&](int y) { sums[y] = std::accumulate(grid.row(y).begin(), grid.row(y).end(), 0.0); });
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

float interpolate(const Grid& grid, double x, double y, Edges edges) {
    const int left = static_cast<int>(std::floor(x));
    const int top = static_cast<int>(std::floor(y));
    const auto alongRow = [&](int row) {
        const float* values = grid[sampleAt(row, grid.height(), edges)];
        const float west = values[sampleAt(left, grid.width(), edges)];
        return west + float(x - left) * (values[sampleAt(left + 1, grid.width(), edges)] - west);
    };
    const float north = alongRow(top);
    return north + float(y - top) * (alongRow(top + 1) - north);
}

float valueAt(const Grid& grid, const MapGeometry& map, double east, double south) {
    return interpolate(grid, east / map.widthMetres() * cellsSpanned(grid.width(), map.edges),
                       south / map.heightMetres() * cellsSpanned(grid.height(), map.edges), map.edges);
}

} // namespace khamsin
