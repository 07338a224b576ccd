// Plants race the sand. What they grow beyond the change of the surface adds to their cover, where the ground is
// fertile; what they fall short by takes from it, all of it over a plant's height. None grow in water.
#include "core/sand/plants.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/shadow.h"
#include "core/sand/moisture.h"
#include "core/support/durations.h"

namespace khamsin {

bool hasPlants(const Desert& desert) {
    return !desert.layer(Layer::Vegetation).empty() || plantsSpreadEverywhere(desert.settings()) ||
           (desert.settings().plants.growth > 0 && hasMoisture(desert));
}

void advancePlants(Desert& desert, Grid& depths, double seconds) {
    constexpr float undermining = 3; // Roots stand this much less erosion than stems do burial.
    const PlantSettings& plants = desert.settings().plants;
    const auto advanced = [grown = float(plants.growth * seconds / secondsInAYear),
                           perHeight = float(1 / plants.height),
                           rain = float(plants.rain)](float cover, float sand, float before, float moisture) {
        const float spare = (grown - std::max(sand - before, undermining * (before - sand))) * perHeight;
        const float fertility = std::min(rain + ease(0.01F, 0.15F, moisture), 1.0F);
        const float change = spare < 0 ? spare : std::min(spare * fertility, 1.0F) * (1 - cover);
        return std::clamp(cover + change, 0.0F, 1 - ease(0.9F, 1.0F, moisture));
    };
    Grid& cover = desert.evolving(Layer::Vegetation);
    const Grid& sand = desert.layer(Layer::Sand);
    const Grid& moving = desert.evolving(Layer::MovingSand);
    // Moving sand counts, or the wind's first taking up its load would uproot everything.
    if (depths.size() != sand.size())
        depths = mapped(std::plus<>(), sand, moving);
    const RowsOrZeros moisture(desert.layer(Layer::Moisture), sand.width());
    forEachRow(sand.size(), [&](int y) {
        const auto advanceRow = [advanced, width = sand.width()](float* __restrict plant, float* __restrict before,
                                                                 const float* lying, const float* blowing,
                                                                 const float* wet) {
            for (int x = 0; x < width; ++x) {
                plant[x] = advanced(plant[x], lying[x] + blowing[x], before[x], wet[x]);
                before[x] = lying[x] + blowing[x];
            }
        };
        advanceRow(cover[y], depths[y], sand[y], moving[y], moisture[y]);
    });
}

Grid shelterBehindPlants(const Desert& desert, double from) {
    constexpr double wakeLength = 10; // In plant heights.
    constexpr float clumping = 1.5F;  // Makes up for what a coarse grid takes off a small clump.
    const MapGeometry map = desert.map();
    const GridSize size = coarserSize(map.size, WindField::coarseness, map.edges);
    const Grid& cover = desert.layer(Layer::Vegetation);
    if (cover.empty())
        return Grid(size);
    const Grid clumps = resample(cover, size, map.edges);
    Grid wakes = shadowEnvelope(clumps, map, downwind(from), float(1 / (wakeLength * desert.settings().plants.height)));
    setEach(wakes, [](float wake, float clump) { return clumping * (wake - clump); }, wakes, clumps);
    return wakes;
}

} // namespace khamsin
