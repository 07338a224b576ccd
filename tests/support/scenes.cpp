#include "tests/support/scenes.h"

#include "core/desert/settings_table.h"
#include "core/io/import/import_layer.h"
#include "core/operations/presets.h"
#include "core/simulation/mature.h"
#include "core/support/random.h"
#include "core/surface/readable_layers.h"

#include <numbers>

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

Desert lopsidedDesert(Edges edges) {
    const GridSize size = edges == Edges::Open ? GridSize{151, 91} : GridSize{150, 90};
    Desert desert(size, 2);
    desert.setSettings(edges == Edges::Open ? Settings() : wrapping());
    desert.replace(Layer::Bedrock, gridOf(size, [](int x, int y) {
                       return -12 + 5 * std::sin(y * std::numbers::pi / 90) + 0.02 * y +
                              60 * std::exp(-std::pow(std::hypot(x - 115, y - 22) / 9, 2));
                   }));
    desert.laySand(gridOf(size, [](int x, int) { return std::max(0.0, 3 * std::sin(x * std::numbers::pi / 75)); }));
    return desert;
}

Channels layerOf(const Desert& desert, const QString& key, Green green, std::optional<GridSize> size) {
    Survey survey(desert, size.value_or(desert.map().size), green);
    return findReadableLayer(key).read(survey).whole();
}

Desert grown(const QString& preset, std::optional<GridSize> size) {
    Desert desert = makeDesert(findPreset(preset), {.size = size});
    growDunes(desert);
    return desert;
}

Settings settingsWith(const ParameterValues& values) {
    return settingsTable().with(values);
}

Settings wrapping(const ParameterValues& values) {
    return settingsTable().with(values, settingsWith({{"map.edges", "wrap"}}));
}

Grid readHeightmap(const QString& path, const LayerInfo& layer, std::optional<GridSize> expected) {
    return readImport(path, layer, {.read = {.likelySize = expected}}).values;
}

QByteArray rawBytes(const Grid& grid) {
    QByteArray bytes;
    for (int y = 0; y < grid.height(); ++y)
        bytes.append(reinterpret_cast<const char*>(grid[y]), qsizetype(grid.row(y).size_bytes()));
    return bytes;
}

} // namespace khamsin::test
