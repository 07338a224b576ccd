#include "tests/support/scenes.h"

#include "core/support/random.h"

namespace khamsin::test {

Grid gridOf(GridSize size, const std::function<double(int, int)>& value) {
    Grid grid(size);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            grid[y][x] = static_cast<float>(value(x, y));
    return grid;
}

Desert sandSheet(GridSize size, double cell, double depth, const Settings& settings, int seed) {
    Desert desert(size, cell, seed);
    desert.setSettings(settings);
    desert.laySand(gridOf(size, [&](int x, int y) { return depth + 0.2 * cell * randomUnit({seed, x, y}); }));
    return desert;
}

Settings wrapping() {
    Settings settings;
    settings.map.edges = Edges::Wrap;
    return settings;
}

} // namespace khamsin::test
