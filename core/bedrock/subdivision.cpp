// A coarse grid is doubled again and again, and jittered a little less each time. Diamond-square keeps the old points
// and so creases along them; this doubles with a B-spline and jitters every point, so none is special.
#include "core/bedrock/subdivision.h"

#include "core/bedrock/blend.h"
#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/support/angles.h"
#include "core/support/random.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

constexpr int wavelengths = 12;

struct SubdivisionOptions {
    Blend mode = Blend::Replace;
    double height = 80;
    double base = 0;
    double roughness = 0.5;
    double centre = 0;
    double distribution = 1.5;
    std::array<double, wavelengths> gains{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    int seed = 1;
};

/// The grid that holds waves of the map's longest side over 2 to the power of `level`.
GridSize sizeOfLevel(const MapGeometry& map, int level) {
    const auto side = [&](double metres) {
        const int cells = std::max(1, int(std::lround(std::ldexp(metres / map.longestSide(), level + 1))));
        return map.edges == Edges::Wrap ? cells : cells + 1;
    };
    return {side(map.widthMetres()), side(map.heightMetres())};
}

/// From 0 to 1.
Grid subdivide(const MapGeometry& map, const SubdivisionOptions& options, const Progress& progress) {
    Grid ground(sizeOfLevel(map, 0));
    for (int level = 0; level < wavelengths && std::ldexp(map.cell, level + 1) < 1.5 * map.longestSide(); ++level) {
        const GridSize size = sizeOfLevel(map, level);
        checkIn(progress, 0.4 * size.samples() / map.size.samples());
        ground = Filter::spline(ground.size(), size, map.edges)(ground);
        // The longest wave has so few points that at full strength it would only tilt the map.
        const auto jitter = float(options.gains[level] * std::pow(options.roughness, std::max(level, 1)));
        forEachRow(size, [&](int y) {
            for (int x = 0; x < size.width; ++x)
                ground[y][x] += jitter * randomSigned({options.seed, level, y, x});
        });
    }
    checkIn(progress, 0.9);
    ground = Filter::spline(ground.size(), map.size, map.edges)(ground);
    const ValueRange range = rangeOf(ground);
    const auto normalised = [low = range.min, span = std::max(range.max - range.min, 1e-20F)](float value) {
        return (value - low) / span;
    };
    setEach(ground, normalised, ground);
    return ground;
}

void subdivideWithCentre(Desert& desert, const SubdivisionOptions& options, ToolRun& run) {
    const MapGeometry map = desert.map();
    Grid ground = subdivide(map, options, run.progress);
    const auto hump = [&](int index, int samples) {
        return float(std::pow(std::sin(std::numbers::pi * index / cellsSpanned(samples, map.edges)), 2));
    };
    std::vector<float> across(map.size.width);
    for (int x = 0; x < map.size.width; ++x)
        across[x] = float(options.centre) * hump(x, map.size.width);
    forEachRow(map.size, [&](int y) {
        const float down = hump(y, map.size.height);
        for (int x = 0; x < map.size.width; ++x)
            ground[y][x] = float(options.height) * ground[y][x] + down * across[x];
    });
    blendIntoRock(desert, std::move(ground), options.base, 1, options.mode);
}

void subdivideByWavelength(Desert& desert, const SubdivisionOptions& options, ToolRun& run) {
    Grid ground = subdivide(desert.map(), options, run.progress);
    setEach(ground, [power = float(options.distribution)](float value) { return std::pow(value, power); }, ground);
    blendIntoRock(desert, std::move(ground), options.base, options.height, options.mode);
}

ParameterTable<SubdivisionOptions> sharedParameters() {
    ParameterTable<SubdivisionOptions> table;
    table.add(&SubdivisionOptions::mode, blendParameter());
    table.add(&SubdivisionOptions::height, {"height", Core::tr("Height"), "m", Kind::Wide, 0, 10000,
                                            Core::tr("From the lowest ground to the highest.")});
    table.add(&SubdivisionOptions::base,
              {"base", Core::tr("Base"), "m", Kind::Wide, -10000, 10000, Core::tr("The height of the lowest ground.")});
    table.add(&SubdivisionOptions::roughness, {"roughness", Core::tr("Roughness"), "", Kind::Linear, 0.2, 0.9,
                                               Core::tr("How strong each subdivision is, as a share of the last.")});
    table.add(&SubdivisionOptions::seed, seedParameter());
    return table;
}

} // namespace

Tool subdivisionTool() {
    ParameterTable<SubdivisionOptions> table = sharedParameters();
    table.add(&SubdivisionOptions::centre,
              {"centre", Core::tr("Centre height"), "m", Kind::Wide, -10000, 10000,
               Core::tr("Raises the middle of the map into a massif, or sinks it into a basin.")});
    return Tool{"subdivision",
                Core::tr("Subdivision 1"),
                Core::tr("Makes rough hills by subdividing the map at random."),
                {Layer::Bedrock}}
        .running(subdivideWithCentre, table);
}

Tool subdivision2Tool() {
    ParameterTable<SubdivisionOptions> table = sharedParameters();
    table.add(&SubdivisionOptions::distribution,
              {"distribution", Core::tr("Distribution"), "", Kind::Logarithmic, 0.2, 8,
               Core::tr("Over 1, peaks are rare and plains are wide. Under 1, hollows are rare.")});
    for (int level = 0; level < wavelengths; ++level)
        table.add(&SubdivisionOptions::gains, level,
                  {QString("gain-%1").arg(level + 1), Core::tr("Waves of map ÷ %1").arg(1 << level), "×", Kind::Linear,
                   0, 4, Core::tr("The strength of waves of the map's longest side divided by %1.").arg(1 << level)});
    return Tool{"subdivision2",
                Core::tr("Subdivision 2"),
                Core::tr("Makes rough hills by subdivision, with a gain for each wavelength."),
                {Layer::Bedrock}}
        .running(subdivideByWavelength, table);
}

} // namespace khamsin
