#include "core/operations/blow.h"

#include "core/desert/masking.h"
#include "core/grid/per_sample.h"
#include "core/grid/region.h"
#include "core/operations/region_parameters.h"
#include "core/simulation/mature.h"
#include "core/simulation/simulation.h"
#include "core/support/easing.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/wind/prevailing.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

enum class Run { Grow, Steps };

struct BlowOptions {
    std::optional<Point> from;
    std::optional<Point> to;
    Run run = Run::Grow;
    int steps = 1000;
    double blend = 1.5;
};

/// `region` as a desert of its own.
Desert pieceOf(const Desert& desert, const Region& region) {
    const MapGeometry map = desert.map();
    Desert piece(region.size, map.cell, desert.seed());
    Settings settings = desert.settings();
    const double span = latitudeSpan(settings);
    settings.wind.latitude += span * (0.5 - (region.top + region.size.height / 2.0) / map.size.height);
    settings.wind.latitudeSpan = span * region.size.height / map.size.height;
    settings.map.edges = Edges::Open;
    settings.sand.abrasion = 0;
    piece.setSettings(settings);
    for (const Layer layer : allLayers())
        if (!desert.layer(layer).empty())
            piece.replace(layer, cutOut(desert.layer(layer), region, map.edges));
    piece.scenery.props = desert.scenery.props;
    for (Prop& prop : piece.scenery.props)
        prop.at = prop.at - Point{double(region.left), double(region.top)} * map.cell;
    piece.clock.step = desert.clock.step;
    return piece;
}

/// For each sample of `region`: 0 outside `inside`, rising to 1 over `band` samples. An open edge of the map has no
/// band.
Grid shareWithin(const Region& inside, const Region& region, double band, const MapGeometry& map) {
    const auto within = [&](int i, int first, int end, int samples) {
        const bool open = map.edges == Edges::Open;
        return (open && first == 0 ? 1 : ease(0.0, band, i - first + 0.5)) *
               (open && end == samples ? 1 : ease(0.0, band, end - i - 0.5));
    };
    Grid share(region.size);
    forEachRow(region.size, [&](int y) {
        const double down = within(region.top + y, inside.top, inside.bottom(), map.size.height);
        for (int x = 0; x < region.size.width; ++x)
            share[y][x] = float(down * within(region.left + x, inside.left, inside.right(), map.size.width));
    });
    return share;
}

// Dunes that ran beside still ones would be sheared into a seam. So the wind blows freely over a wider piece, the
// result is faded into the old sand, and a few more steps give the dunes in that band their brinks back.
void blow(Desert& desert, const BlowOptions& options, ToolRun& run) {
    const MapGeometry map = desert.map();
    const Region inside = regionBetween(options.from.value_or(Point()), options.to.value_or(map.extent()), map);
    const int narrowest = std::min(inside.size.width, inside.size.height);
    if (narrowest < MapGeometry::minSamples)
        throw UsageError(
            Core::tr("The region must cover at least %1 samples of the map each way.").arg(MapGeometry::minSamples));
    const double dune = std::max(desert.settings().dunes.size, smallestDuneSize(map.cell)) / map.cell;
    const int room = (MapGeometry::maxSamples - std::max(inside.size.width, inside.size.height)) / 2;
    const Region wider = inside.grown(std::min({int(std::min(2 * dune, 1e6)), narrowest, room}));
    const Region region = map.edges == Edges::Open ? wider.clipped(map.size) : wider;
    Desert piece = pieceOf(desert, region);
    const Grid before = piece.layer(Layer::Sand);
    Grid open = opennessOf(piece);
    if (open.empty())
        open = Grid(region.size, 1);
    const double band = std::clamp(options.blend * dune, 1.0, narrowest / 2.5);

    const auto steps = std::int64_t(std::ceil(options.steps / (run.coarseness * run.coarseness)));
    const std::int64_t healing =
        std::min(std::llround(std::min(0.08 * dune * dune, 300.0)), options.run == Run::Grow ? 1000LL : steps / 4);
    const Progress most = within(run.progress, 0, 1.25);
    if (!(options.run == Run::Grow ? growDunes(piece, most) : Simulation(piece).run(steps - healing, most)))
        throw Cancelled();
    const auto faded = [](float old, float blown, float share, float mask) { return mix(old, blown, share * mask); };
    piece.replace(Layer::Sand,
                  mapped(faded, before, piece.layer(Layer::Sand), shareWithin(inside, region, band, map), open));
    const Grid frozen = mapped([](float share, float mask) { return 1 - share * mask; },
                               shareWithin(inside, region, band / 2, map), open);
    piece.replace(Layer::Freeze, frozen);
    if (!Simulation(piece).run(healing, within(run.progress, 4, 5)))
        throw Cancelled();

    const auto inner = [&](const Grid& grid) {
        return cutOut(grid, {inside.left - region.left, inside.top - region.top, inside.size}, Edges::Open);
    };
    for (const Layer layer : {Layer::Sand, Layer::MovingSand}) {
        Grid values = desert.filled(layer);
        Grid part = cutOut(values, inside, map.edges);
        setEach(
            part,
            [joined = layer == Layer::Sand](float old, float blown, float held) {
                return joined && held < 1 ? blown : mix(blown, old, held);
            },
            part, inner(piece.filled(layer)), inner(frozen));
        pasteIn(values, part, inside, map.edges);
        desert.replace(layer, std::move(values));
    }
}

ParameterValues suggestRegion(const MapGeometry& map, ValueRange /*heights*/) {
    return middleOf(map, 0.3);
}

} // namespace

Tool blowTool() {
    ParameterTable<BlowOptions> table;
    addRegionParameters(table);
    table.add(&BlowOptions::run,
              choiceParameter("run", Core::tr("Run"),
                              Core::tr("Grow the dunes there to their full size, or take some steps."),
                              {{"grow", Core::tr("Grow dunes")}, {"steps", Core::tr("Steps")}}));
    table.add(&BlowOptions::steps,
              Parameter{"steps", Core::tr("Steps"), "", Kind::Integer, 1, 100000, Core::tr("How many steps to take.")}
                  .onlyFor("run", {"steps"}));
    table.add(&BlowOptions::blend,
              {"blend", Core::tr("Blend"), Core::tr("dunes"), Kind::Linear, 0, 4,
               Core::tr("The width of the band, inside the region, over which the new dunes join the old.")});
    return Tool{"blow",
                Core::tr("Blow a region"),
                Core::tr("Runs the wind inside a rectangle, and leaves the rest of the map as it is."),
                {Layer::Sand, Layer::MovingSand},
                suggestRegion,
                true}
        .running(blow, table);
}

} // namespace khamsin
