#include "editor/viewport/cover.h"

namespace khamsin {

void paintCover(Snapshot& snapshot, int first, int end) {
    const std::optional<double> level = snapshot.settings.water.level;
    const auto find = [&](Layer layer) {
        return snapshot.factors.contains(layer) ? snapshot.factors.at(layer).get() : nullptr;
    };
    const Grid* plants = find(Layer::Vegetation);
    const Grid* moisture = find(Layer::Moisture);
    const Grid* springs = find(Layer::Springs);
    if (!level && plants == nullptr && moisture == nullptr && springs == nullptr)
        return;

    constexpr float murkyDepth = 2.5F; // In metres.
    const GridSize size = snapshot.height.size();
    const Grid none({size.width, 1});
    const auto water = float(level.value_or(-1e9));
    const auto perShore = float(size.width / snapshot.map.widthMetres());
    snapshot.cover.resize(qsizetype(sizeof(std::uint32_t)) * size.samples());
    auto* const texels = reinterpret_cast<std::uint32_t*>(snapshot.cover.data());
    forEachRow({size.width, end - first}, [&](int i) {
        const int y = sampleAt(first + i, size.height, snapshot.map.edges);
        const auto rowOf = [&](const Grid* grid) { return grid != nullptr ? (*grid)[y] : none[0]; };
        const auto byte = [](float value) { return std::uint32_t(int(255.9F * std::clamp(value, 0.0F, 1.0F))); };
        const float* green = rowOf(plants);
        const float* damp = rowOf(moisture);
        const float* fed = rowOf(springs);
        const float* height = snapshot.height[y];
        std::uint32_t* out = texels + std::ptrdiff_t(y) * size.width;
        for (int x = 0, width = size.width; x < width; ++x) {
            const float depth = std::max(water - height[x], 0.0F);
            out[x] = byte(green[x]) | byte(std::max(damp[x], fed[x])) << 8 |
                     byte(0.5F + (water - height[x]) * perShore) << 16 | byte(depth / (depth + murkyDepth)) << 24;
        }
    });
}

} // namespace khamsin
