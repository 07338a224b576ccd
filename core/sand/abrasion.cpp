// Wear = rate × bombardment × exposure × bareness × (1 − hardness) × (1 + the windward slope + the convexity). So hard
// rock is left standing, with a blunt face and a long tail in its lee. What is worn off is dust, and leaves the map.
#include "core/sand/abrasion.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/shadow.h"
#include "core/sand/model.h"
#include "core/support/easing.h"

namespace khamsin {
namespace {

constexpr float leeSlope = 0.12F;    // Grains fly flatter than the wind's shadow falls.
constexpr float coveringSand = 0.5F; // In cells, as is the next.
constexpr float deepestCut = 0.7F;
constexpr float mostRounding = 0.2F; // More would be unstable.
constexpr double scatterPerDune = 0.25;

/// From 0 to a little over 1: a dense load gets in its own way.
Grid bombardment(const Desert& desert, float flatLoad) {
    constexpr float cushion = 0.04F;
    constexpr float direct = 0.15F; // The rest has bounced in from around.
    const MapGeometry map = desert.map();
    const Grid& moving = desert.layer(Layer::MovingSand);
    const double dune = std::max<double>(desert.settings().dunes.size / map.cell, model::smallestDune);
    Grid result = blurred(moving, scatterPerDune * dune, map.edges);
    const auto cushioned = [=](float around, float here) {
        const float load = (around + direct * (here - around)) / flatLoad;
        return (1 + cushion) * load / (load + cushion);
    };
    setEach(result, cushioned, result, moving);
    return result;
}

} // namespace

void abrade(Desert& desert, Vector2 wind, float depth, float flatLoad) {
    const MapGeometry map = desert.map();
    const auto cell = float(map.cell);
    const Grid& rock = desert.layer(Layer::Bedrock);
    Grid worn = bombardment(desert, flatLoad);
    const auto onOpenRock = [=](float struck, float height, float sand, float lee, float hardness) {
        const float exposure = std::clamp(1 - (lee - height) / (model::shadowDepth * cell), 0.0F, 1.0F);
        return depth * struck * exposure * std::max(1 - sand / (coveringSand * cell), 0.0F) * (1 - hardness);
    };
    setEach(worn, onOpenRock, worn, rock, blurred(desert.layer(Layer::Sand), 1.5, map.edges),
            shadowEnvelope(rock, map, wind, leeSlope), desert.filled(Layer::Hardness));
    const int width = map.size.width;
    forEachRow(map.size, [&](int y) {
        const float* north = rock[sampleAt(y - 1, map.size.height, map.edges)];
        const float* south = rock[sampleAt(y + 1, map.size.height, map.edges)];
        const float* here = rock[y];
        const auto wear = [=, row = worn[y], lowest = infoOf(Layer::Bedrock).limits.min](int x, float west,
                                                                                         float east) {
            const float climb = (wind.east * (east - west) + wind.south * (south[x] - north[x])) / (2 * cell);
            const float corner = (here[x] - west) + (here[x] - east) + (here[x] - north[x]) + (here[x] - south[x]);
            const float cut = row[x] * (1 + std::max(climb, 0.0F)) + std::min(row[x] / cell, mostRounding) * corner;
            row[x] = std::max(here[x] - std::clamp(cut, 0.0F, deepestCut * cell), lowest);
        };
        for (int x = 1; x < width - 1; ++x)
            wear(x, here[x - 1], here[x + 1]);
        for (const int x : {0, width - 1})
            wear(x, here[sampleAt(x - 1, width, map.edges)], here[sampleAt(x + 1, width, map.edges)]);
    });
    desert.touchUp(Layer::Bedrock) = std::move(worn);
}

void wearRock(Desert& desert, const Grid& depths) {
    Grid& rock = desert.touchUp(Layer::Bedrock);
    const auto worn = [](float height, float depth, float hard) { return height - depth * ease(0.0F, 0.1F, 1 - hard); };
    setEach(rock, worn, rock, depths, desert.filled(Layer::Hardness));
}

} // namespace khamsin
