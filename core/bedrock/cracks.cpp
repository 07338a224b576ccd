#include "core/bedrock/cracks.h"

#include "core/bedrock/plates.h"
#include "core/desert/masking.h"
#include "core/grid/fractal.h"
#include "core/grid/tiles.h"
#include "core/support/easing.h"
#include "core/support/random.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

struct CrackOptions {
    double size = 80;
    int scales = 2;
    double width = 5;
    double depth = 4;
    double lift = 0.8;
    double wobble = 0.4;
    int seed = 1;
};

constexpr GridSize tileSize{128, 32};
using TileRow = std::array<float, tileSize.width>;

/// The cracks of one scale. Lengths are in metres.
struct Network {
    double size;
    std::int64_t key;
    float halfWidth;
    float depth;
    float lift;

    /// Adds the curl of its plates to `rock`. Where cracks cross, the deeper one counts in `cut`.
    void shape(const TileRow& distances, int count, float* __restrict rock, float* __restrict cut) const {
        const float perCurl = 1 / (halfWidth + float(0.15 * size));
        const float perWidth = 1 / halfWidth;
        for (int x = 0; x < count; ++x) {
            const float near = 1 - saturated(distances[x] * perCurl);
            const float across = std::min(distances[x] * perWidth, 1.0F);
            const float plate = across * across * (3 - 2 * across);
            rock[x] += lift * near * near * plate;
            cut[x] = std::max(cut[x], depth * (1 - plate));
        }
    }
};

std::vector<Network> networksFor(const CrackOptions& options, double cell, ToolRun& run) {
    constexpr double smallestPlate = 4; // In cells.
    constexpr double shrink = 0.4;
    std::vector<Network> networks;
    for (int scale = 0; scale < options.scales; ++scale) {
        const double size = options.size * std::pow(shrink, scale);
        if (size < smallestPlate * cell) {
            run.notes
                << Core::tr("Plates %L1 m across are too small for the map's cells, and were left out.").arg(size);
            break;
        }
        const double strength = std::pow(0.5, scale);
        const double halfWidth = std::max(strength * options.width / 2, 1.2 * cell);
        // A draft's cells widen the cracks, so it makes them shallower, as they would look from afar.
        const double depth = strength * options.depth * (run.draft ? strength * options.width / 2 / halfWidth : 1);
        networks.push_back({size, std::int64_t(hashOf({options.seed, scale})), float(halfWidth), float(depth),
                            float(strength * options.lift)});
    }
    return networks;
}

void crackRock(Desert& desert, const CrackOptions& options, ToolRun& run) {
    const MapGeometry map = desert.map();
    const auto wobble = [&](int stream) {
        return fractalNoise(map,
                            {NoiseType::Perlin, options.size / 2, 3, 0.5, int(hashOf({options.seed, stream}) >> 34)},
                            within(run.progress, stream, 3));
    };
    const Grid eastward = wobble(0);
    const Grid southward = wobble(1);
    const double stray = 0.15 * options.wobble * options.size;
    const std::vector<Network> networks = networksFor(options, map.cell, run);

    Grid rock = desert.layer(Layer::Bedrock);
    const auto crackRow = [&](std::vector<Plates>& plates, int left, int count, int y) {
        std::array<Point, tileSize.width> places;
        for (int x = left; x < left + count; ++x)
            places[x - left] = Point{x * map.cell, y * map.cell} + Point{eastward[y][x], southward[y][x]} * stray;
        TileRow distances;
        TileRow cut{};
        float* heights = rock[y] + left;
        for (std::size_t i = 0; i < networks.size(); ++i) {
            plates[i].measure(std::span(places).first(count), distances.data());
            networks[i].shape(distances, count, heights, cut.data());
        }
        std::transform(heights, heights + count, cut.begin(), heights, std::minus<>());
    };
    const Tiling tiling{map.size, tileSize};
    tiling.forEachRowOfTiles(within(run.progress, 2, 3), [&](int row) {
        std::vector<Plates> plates;
        plates.reserve(networks.size());
        for (const Network& network : networks)
            plates.emplace_back(map, network.size, network.key);
        for (int column = 0; column < tiling.count().width; ++column) {
            const Region tile = tiling.at(column, row);
            for (int y = tile.top; y < tile.bottom(); ++y)
                crackRow(plates, tile.left, tile.size.width, y);
        }
    });
    replaceThroughMask(desert, Layer::Bedrock, std::move(rock));
}

} // namespace

Tool cracksTool() {
    using Kind = Parameter::Kind;
    ParameterTable<CrackOptions> table;
    table.add(&CrackOptions::size, {"size", Core::tr("Plate size"), "m", Kind::Logarithmic, 0.1, 100000,
                                    Core::tr("The distance between the largest cracks.")});
    table.add(&CrackOptions::scales, {"scales", Core::tr("Scales"), "", Kind::Integer, 1, 3,
                                      Core::tr("How many networks there are, each finer than the last.")});
    table.add(&CrackOptions::width, {"width", Core::tr("Width"), "m", Kind::Logarithmic, 0.01, 10000,
                                     Core::tr("That of the largest cracks; none is under two cells.")});
    table.add(&CrackOptions::depth,
              {"depth", Core::tr("Depth"), "m", Kind::Wide, 0, 1000, Core::tr("That of the largest cracks.")});
    table.add(
        &CrackOptions::lift,
        {"lift", Core::tr("Lifted edges"), "m", Kind::Wide, -1000, 1000,
         Core::tr("How far the plates curl up beside a crack, as dried mud does. Below 0 they are rounded off.")});
    table.add(&CrackOptions::wobble, {"wobble", Core::tr("Wobble"), "", Kind::Linear, 0, 1,
                                      Core::tr("How far the cracks wander from straight lines.")});
    table.add(&CrackOptions::seed, seedParameter());
    return Tool{"cracks",
                Core::tr("Cracks"),
                Core::tr("Breaks the rock into plates, with a network of cracks."),
                {Layer::Bedrock}}
        .running(crackRock, table);
}

} // namespace khamsin
