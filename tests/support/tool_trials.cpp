#include "tests/support/tool_trials.h"

#include "core/grid/per_sample.h"
#include "tests/support/scenes.h"

namespace khamsin::test {
namespace {

Grid gapsBetween(const Grid& a, const Grid& b) {
    if (a.size() != b.size())
        throw std::invalid_argument("The grids differ in size");
    return mapped([](float first, float second) { return std::abs(first - second); }, a, b);
}

} // namespace

Desert rockOf(const MapGeometry& map, const std::function<double(Point)>& height) {
    Desert desert(map.size, map.cell);
    desert.setMap(map);
    desert.replace(Layer::Bedrock,
                   gridOf(map.size, [&](int x, int y) { return height({x * map.cell, y * map.cell}); }));
    return desert;
}

Desert flatRock(const MapGeometry& map, double height) {
    return rockOf(map, [=](Point) { return height; });
}

Desert hills(const MapGeometry& map, int seed) {
    return after(flatRock(map),
                 {"noise", {{"size", map.longestSide() / 3}, {"height", map.longestSide() / 16}, {"seed", seed}}});
}

Desert after(Desert desert, const Edit& edit) {
    applyEdit(desert, edit);
    return desert;
}

Grid rockAfter(const Desert& desert, const Edit& edit) {
    return after(desert, edit).layer(Layer::Bedrock);
}

Grid changeFrom(const Desert& desert, const Edit& edit, Layer layer) {
    return mapped(std::minus<>(), after(desert, edit).filled(layer), desert.filled(layer));
}

QString notesFrom(Desert desert, const Edit& edit) {
    return applyEdit(desert, edit).join('\n');
}

ParameterValues with(ParameterValues values, const ParameterValues& changes) {
    values.insert(changes);
    return values;
}

double meanOf(const Grid& grid) {
    return sumOf(grid) / grid.size().samples();
}

double meanDifference(const Grid& a, const Grid& b) {
    return meanOf(gapsBetween(a, b));
}

double largestOf(const Grid& grid) {
    const ValueRange range = rangeOf(grid);
    // A range may pass over a sample that is not a number, and a sum cannot.
    return std::isnan(sumOf(grid)) ? NAN : std::max(-range.min, range.max);
}

double largestDifference(const Grid& a, const Grid& b) {
    return largestOf(gapsBetween(a, b));
}

int countOf(GridSize size, const std::function<bool(int, int)>& passes) {
    return int(sumOf(gridOf(size, passes)));
}

Grid transposed(const Grid& grid) {
    return gridOf({grid.height(), grid.width()}, [&](int x, int y) { return grid[x][y]; });
}

std::vector<double> kinksByColumn(const Grid& grid) {
    const int width = grid.width();
    std::vector<double> kinks(width);
    for (int y = 0; y < grid.height(); ++y)
        for (int x = 0; x < width; ++x)
            kinks[x] += std::abs(grid[y][(x + width - 1) % width] - 2.0 * grid[y][x] + grid[y][(x + 1) % width]) /
                        grid.height();
    return kinks;
}

} // namespace khamsin::test
