#include "core/sand/lay_sand.h"

#include "core/desert/masking.h"
#include "core/grid/filter.h"
#include "core/grid/fractal.h"
#include "core/grid/per_sample.h"
#include "core/grid/region.h"
#include "core/sand/settle.h"
#include "core/support/angles.h"
#include "core/support/random.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

enum class Method { Noise, Deposition, Piles };

struct SandOptions {
    double depth = 5;
    double cover = 1;
    Method method = Method::Noise;
    double size = 60;
    int seed = 1;
};

/// Cones `size` metres across, dropped at random.
Grid depositHeaps(const MapGeometry& map, double size, int seed) {
    constexpr double heapsOverAPoint = 6;
    const auto [width, height] = map.size;
    const double radius = std::clamp(size / 2 / map.cell, 2.0, std::min(width, height) / 2.0);
    // On an open map, heaps also land just outside, or the edges would be thinner.
    const double margin = map.edges == Edges::Open ? radius : 0;
    const double spanEast = width + 2 * margin;
    const double spanSouth = height + 2 * margin;
    const auto count = std::int64_t(heapsOverAPoint * spanEast * spanSouth / (std::numbers::pi * radius * radius));
    Grid heaps(map.size);
    for (std::int64_t heap = 0; heap < count; ++heap) {
        const double east = spanEast * randomUnit({seed, heap, 0}) - margin;
        const double south = spanSouth * randomUnit({seed, heap, 1}) - margin;
        for (int y = int(std::ceil(south - radius)); y < south + radius; ++y)
            for (int x = int(std::ceil(east - radius)); x < east + radius; ++x)
                if (map.edges == Edges::Wrap || (x >= 0 && x < width && y >= 0 && y < height))
                    heaps[sampleAt(y, height, map.edges)][sampleAt(x, width, map.edges)] +=
                        float(std::max(0.0, radius - std::sqrt((x - east) * (x - east) + (y - south) * (y - south))));
    }
    return heaps;
}

/// Cones that stand apart, about `spacing` metres from each other, on the share `cover` of the map.
Grid standPiles(const MapGeometry& map, double spacing, double cover, int seed) {
    const double apart = std::max(spacing, 4 * map.cell);
    const GridSize plots{std::max(int(std::lround(map.widthMetres() / apart)), 1),
                         std::max(int(std::lround(map.heightMetres() / apart)), 1)};
    const Point plot{map.widthMetres() / plots.width, map.heightMetres() / plots.height};
    const double usualRadius = std::sqrt(cover * plot.east * plot.south / std::numbers::pi);
    const double freedom = std::max(0.35 * std::min(plot.east, plot.south) - 0.6 * usualRadius, 0.0);
    Grid piles(map.size);
    for (int y = 0; y < plots.height; ++y) {
        for (int x = 0; x < plots.width; ++x) {
            const auto random = [&](int which) { return double(randomSigned({seed, y, x, which})); };
            const Point middle{(x + 0.3 + 0.4 * (y % 2)) * plot.east, (y + 0.5) * plot.south};
            const Disc disc(map, middle + Point{random(0), random(1)} * freedom, usualRadius * (1 + 0.12 * random(2)));
            if (disc.region.empty())
                continue;
            Grid ground = cutOut(piles, disc.region, map.edges);
            disc.forEachSample([&](int across, int down, Point offset) {
                ground[down][across] =
                    std::max(ground[down][across], float((disc.radius - offset.length()) / map.cell));
            });
            pasteIn(piles, ground, disc.region, map.edges);
        }
    }
    return piles;
}

/// Depths, in any unit, over the share `cover` of the map where `pattern` is highest.
Grid coverHighest(const Grid& pattern, double cover) {
    constexpr int samplesASide = 256;
    std::vector<float> values;
    for (int y = 0; y < pattern.height(); y += 1 + pattern.height() / samplesASide)
        for (int x = 0; x < pattern.width(); x += 1 + pattern.width() / samplesASide)
            values.push_back(pattern[y][x]);
    std::ranges::sort(values);
    const auto quantile = [&](double share) { return values[std::size_t(share * double(values.size() - 1))]; };
    const float spread = std::max(quantile(0.84) - quantile(0.16), 1e-6F);
    const float middle = quantile(0.5);
    const float shore = cover < 1 ? quantile(1 - cover) : -std::numeric_limits<float>::max();
    // A sheet that swells a little with the pattern, and thins out towards the edge of a patch.
    return mapped(
        [=](float value) {
            return std::clamp(2 * (value - shore) / spread, 0.0F, 1.0F) *
                   std::max(0.5F, 1 + 0.1F * (value - middle) / spread);
        },
        pattern);
}

/// Depths, in any unit.
Grid patternOf(const MapGeometry& map, const SandOptions& options, const Progress& progress) {
    if (options.method == Method::Piles)
        return standPiles(map, options.size, options.cover, options.seed);
    return coverHighest(options.method == Method::Noise
                            ? fractalNoise(map, {NoiseType::Perlin, options.size, 4, 0.5, options.seed}, progress)
                            : depositHeaps(map, options.size, options.seed),
                        options.cover);
}

void laySand(Desert& desert, const SandOptions& options, ToolRun& run) {
    const MapGeometry map = desert.map();
    const Grid& rock = desert.layer(Layer::Bedrock);
    Grid sand = patternOf(map, options, within(run.progress, 0, 2));
    const double wanted = options.depth * options.cover * map.size.width * map.size.height;
    const auto scaled = [scale = float(wanted / std::max(sumOf(sand), 1.0))](float depth) { return scale * depth; };
    setEach(sand, scaled, sand);
    buryRockDetail(sand, rock, Filter::gaussian(map.size, map.size, 2, map.edges)(rock));
    checkIn(run.progress, 0.6);
    limitToMask(desert, Layer::Sand, sand);
    trimToRepose(sand, rock, map, slopeOf(desert.settings().sand.repose));
    checkIn(run.progress, 0.9);
    const Grid mask = opennessOf(desert);
    if (mask.empty()) {
        desert.laySand(std::move(sand));
        return;
    }
    const auto whereOpen = [](float laid, float open, float old) { return open > 0 ? laid : old; };
    Grid starting = mapped(whereOpen, sand, mask, desert.filled(Layer::StartingSand));
    setEach(sand, whereOpen, sand, mask, desert.layer(Layer::Sand));
    replaceThroughMask(desert, Layer::MovingSand, Grid(map.size));
    desert.replace(Layer::StartingSand, std::move(starting));
    desert.replace(Layer::Sand, std::move(sand));
}

} // namespace

Tool sandTool() {
    using Kind = Parameter::Kind;
    ParameterTable<SandOptions> table;
    table.add(&SandOptions::depth,
              {"depth", Core::tr("Depth"), "m", Kind::Wide, 0, 1000,
               Core::tr("The mean depth where there is sand, less what slopes are too steep to hold. A tenth of the "
                        "dune size makes a dune sea, and a hundredth makes barchans.")});
    table.add(&SandOptions::cover,
              {"cover", Core::tr("Cover"), "", Kind::Linear, 0, 1, Core::tr("The share of the map that gets sand.")});
    table.add(&SandOptions::method, choiceParameter("method", Core::tr("Method"),
                                                    Core::tr("Shape the sand with smooth noise, drop it in heaps at "
                                                             "random, or stand it in piles that are well apart."),
                                                    {{"noise", Core::tr("Noise")},
                                                     {"deposition", Core::tr("Random deposition")},
                                                     {"piles", Core::tr("Piles")}}));
    table.add(&SandOptions::size, {"size", Core::tr("Patch size"), "m", Kind::Logarithmic, 1, 100000,
                                   Core::tr("The width of the patches or heaps, or the distance between piles.")});
    table.add(&SandOptions::seed, seedParameter());
    return Tool{"sand", Core::tr("Sand"), Core::tr("Lays the starting sand, in place of all that is there."),
                Desert::laidLayers()}
        .running(laySand, table);
}

} // namespace khamsin
