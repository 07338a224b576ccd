#include "core/bedrock/rain.h"

#include "core/bedrock/raindrops.h"
#include "core/desert/masking.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/slope.h"
#include "core/support/angles.h"
#include "core/support/easing.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

struct RainOptions {
    int drops = 200000;
    double threshold = 0;
    double strength = 0.5;
    double hardness = 0.5;
    double size = 0;
    int seed = 1;
};

/// 0 where the rock is under the threshold, and 1 a little above it.
Grid steepEnough(const Grid& rock, const MapGeometry& map, double threshold) {
    if (threshold == 0)
        return Grid(map.size, 1);
    Grid gate = steepnessOf(rock, map);
    setEach(gate, [low = slopeOf(threshold)](float slope) { return ease(low, 1.3F * low, slope); }, gate);
    return gate;
}

/// Drops run on a grid of their own size, so that they do the same to a map at any resolution.
MapGeometry gridForDrops(const MapGeometry& map, double size) {
    constexpr double fewestCells = 8;
    const double factor = std::clamp(size / map.cell, 1.0, map.longestSide() / map.cell / fewestCells);
    MapGeometry wet{coarserSize(map.size, factor, map.edges), 1, map.edges};
    wet.cell = map.longestSide() / wet.longestSide();
    return wet;
}

/// Rock, with what decides where rain may change it.
struct Land {
    MapGeometry map;
    Grid rock;
    Grid gate;
    Grid hardness;

    Land on(const MapGeometry& coarser) const {
        const auto reduced = [&](const Grid& grid) { return resample(grid, coarser.size, map.edges); };
        return {coarser, reduced(rock), reduced(gate), reduced(hardness)};
    }

    /// Takes over what rain did to `coarse`, which on() gave, and keeps the finer relief that is not buried.
    void takeOver(const Land& coarse, const Grid& change) {
        const auto changed = [](float height, float smooth, float moved, float steep, float hard) {
            const float deposit = std::max(moved, 0.0F);
            // Enlarging spreads the change a little, and must not take it onto ground that is to stay.
            const float worn = (moved - deposit) * std::min(8 * (1 - hard), 1.0F);
            return height +
                   std::min(4 * steep, 1.0F) * (worn + deposit + std::clamp(smooth - height, -deposit, deposit));
        };
        const auto enlarged = [&](const Grid& grid) { return resampleSmoothly(grid, map.size, map.edges); };
        setEach(rock, changed, rock, enlarged(coarse.rock), enlarged(change), gate, hardness);
    }
};

void erodeWithRain(Desert& desert, const RainOptions& options, ToolRun& run) {
    // A drop runs only so many of its own lengths. So a few large ones cut the valleys first, and each size after
    // them, four times as many, adds tributaries.
    constexpr int sizes = 4;
    constexpr double weightPerDoubling = 0.7;
    constexpr double usualStepsAcross = 512;
    constexpr double enoughDrops = 8000; // To wet the map evenly.
    constexpr double mostParts = 8;
    const MapGeometry map = desert.map();
    const Grid& rock = desert.layer(Layer::Bedrock);
    const double smallest = options.size > 0 ? options.size : map.longestSide() / usualStepsAcross;
    Land land{map, rock, steepEnough(rock, map, options.threshold), desert.filled(Layer::Hardness)};
    // Closed ground must hold up the gullies behind it, or it would be left standing as a dam.
    if (const Grid mask = opennessOf(desert); !mask.empty())
        setEach(land.gate, [](float gate, float open) { return gate * std::min(2 * open, 1.0F); }, land.gate, mask);
    const Land start = land.on(gridForDrops(map, smallest));
    Land wet = start;
    for (int doublings = sizes - 1; doublings >= 0; --doublings) {
        const double size = std::ldexp(smallest, doublings);
        const double before = doublings == sizes - 1 ? 0 : std::pow(0.25, doublings + 1);
        const double share = std::pow(0.25, doublings) - before;
        const Land coarse = wet.on(gridForDrops(wet.map, size));
        // Drops smaller than a cell are merged into ones of its size.
        const double due = share * options.drops * std::min(std::pow(size / coarse.map.cell, 2), 1.0);
        // A few drops would wear one side of a hill more than another by chance, so they are split into lighter ones.
        // A draft has fewer, which count for more.
        const double split = std::min(mostParts * due, enoughDrops);
        const double drops = std::ceil(run.draft ? split : std::max(split, due));
        const double weight = std::pow(weightPerDoubling, doublings) * due / drops;
        const Rainfall rain{std::llround(drops), float(std::min(weight, 8.0)), float(2 * options.strength),
                            float(2 * (1 - options.hardness)), std::int64_t(options.seed) * sizes + doublings};
        const Progress part = [&](double done) { return run.progress(before + share * done); };
        wet.takeOver(coarse, changeUnderRain(coarse.rock, coarse.gate, coarse.hardness, coarse.map, rain, part));
    }
    if (wet.map.size == map.size)
        land.rock = std::move(wet.rock);
    else
        land.takeOver(start, mapped(std::minus<>(), wet.rock, start.rock));
    replaceThroughMask(desert, Layer::Bedrock, std::move(land.rock));
}

} // namespace

Tool rainTool() {
    using Kind = Parameter::Kind;
    ParameterTable<RainOptions> table;
    table.add(&RainOptions::drops,
              {"drops", Core::tr("Drops"), "", Kind::Integer, 1, 100000000, Core::tr("How many fall on the map.")});
    table.add(&RainOptions::threshold,
              {"threshold", Core::tr("Slope threshold"), "°", Kind::Linear, 0, 89,
               Core::tr("Rock that is less steep than this when the rain starts does not change.")});
    table.add(&RainOptions::strength,
              {"strength", Core::tr("Strength"), "", Kind::Linear, 0, 1, Core::tr("How much a drop can carry.")});
    table.add(&RainOptions::hardness,
              {"hardness", Core::tr("Hardness"), "", Kind::Linear, 0, 1,
               Core::tr("How slowly all the rock gives way; the hardness layer slows it further.")});
    table.add(&RainOptions::size, {"size", Core::tr("Drop size"), "m", Kind::Wide, 0, 10000,
                                   Core::tr("The finest gullies are a few times this wide; at 0 it is a 512th of the "
                                            "map. At half the size, four times as many drops do the same.")});
    table.add(&RainOptions::seed, seedParameter());
    return Tool{.key = "rain",
                .label = Core::tr("Rain"),
                .help = Core::tr("Cuts branching gullies with running water, and spreads fans below them."),
                .writes = {Layer::Bedrock},
                .slow = true}
        .running(erodeWithRain, table);
}

} // namespace khamsin
