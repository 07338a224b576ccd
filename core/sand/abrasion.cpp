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
constexpr float coveringSand = 0.5F; // In cells.
constexpr float mostRounding = 0.2F; // More would be unstable.
constexpr double scatterPerDune = 0.25;
constexpr int coarseness = 4;

} // namespace

void addWear(const Desert& desert, Grid& due, float depth, float flatLoad) {
    constexpr float cushion = 0.04F; // A dense load gets in its own way.
    constexpr float direct = 0.15F;  // The rest has bounced in from around.
    const MapGeometry map = desert.map();
    const GridSize size = coarserSize(map.size, coarseness, map.edges);
    if (due.size() != size)
        due = Grid(size);
    const Grid moving = resample(desert.layer(Layer::MovingSand), size, map.edges);
    const double dune = std::max<double>(desert.settings().dunes.size / map.cell, model::smallestDune);
    const auto withMore = [=, perCover = 1 / (coveringSand * float(map.cell))](float sum, float around, float here,
                                                                               float sand) {
        const float load = (around + direct * (here - around)) / flatLoad;
        return sum + depth * (1 + cushion) * load / (load + cushion) * std::max(1 - perCover * sand, 0.0F);
    };
    setEach(due, withMore, due, blurred(moving, scatterPerDune * dune / coarseness, map.edges), moving,
            resample(desert.layer(Layer::Sand), size, map.edges));
}

void abrade(Desert& desert, const Grid& due, Vector2 wind) {
    const MapGeometry map = desert.map();
    const auto cell = float(map.cell);
    const Grid& rock = desert.layer(Layer::Bedrock);
    const auto exposed = [=](float height, float lee) {
        return saturated(1 - std::min((lee - height) / (model::shadowDepth * cell), 2.0F));
    };
    // Blurred, or each row of cells would cut a groove of its own.
    Grid worn = blurred(mapped(exposed, rock, shadowEnvelope(rock, map, wind, leeSlope)), 1.2, map.edges);
    setEach(
        worn, [](float exposure, float depth, float hardness) { return exposure * depth * (1 - hardness); }, worn,
        resampleSmoothly(due, map.size, map.edges), desert.filled(Layer::Hardness));
    const int width = map.size.width;
    forEachRow(map.size, [&](int y) {
        const float* north = rock[sampleAt(y - 1, map.size.height, map.edges)];
        const float* south = rock[sampleAt(y + 1, map.size.height, map.edges)];
        const float* here = rock[y];
        const auto wear = [=, row = worn[y], lowest = infoOf(Layer::Bedrock).limits.min](int x, float west,
                                                                                         float east) {
            const float climb = (wind.east * (east - west) + wind.south * (south[x] - north[x])) / (2 * cell);
            const float corner = (here[x] - west) + (here[x] - east) + (here[x] - north[x]) + (here[x] - south[x]);
            const float cut =
                row[x] * (1 + std::clamp(climb, 0.0F, 1.0F)) + std::clamp(row[x] / cell, 0.0F, mostRounding) * corner;
            row[x] = std::max(here[x] - std::max(cut, 0.0F), lowest);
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
