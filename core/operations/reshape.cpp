#include "core/operations/reshape.h"

#include "core/desert/earthwork_table.h"
#include "core/grid/per_sample.h"
#include "core/grid/region.h"
#include "core/grid/resample.h"
#include "core/operations/region_parameters.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

/// Moves the desert to another map, with each layer that is in use remade by `remake`.
void reshape(Desert& desert, const MapGeometry& map, const Progress& progress,
             const std::function<Grid(const LayerInfo&, const Grid&)>& remake) {
    checkMap(map);
    std::array<Grid, layerCount> layers;
    for (std::size_t i = 0; i < layerCount; ++i) {
        checkIn(progress, double(i) / layerCount);
        const LayerInfo& info = storedLayers()[i];
        if (desert.layer(info.layer).empty())
            continue;
        layers[i] = remake(info, desert.layer(info.layer));
        setEach(
            layers[i], [limits = info.limits](float value) { return std::clamp(value, limits.min, limits.max); },
            layers[i]);
    }
    desert.setMap(map);
    for (std::size_t i = 0; i < layerCount; ++i)
        desert.replace(storedLayers()[i].layer, std::move(layers[i]));
}

/// Keeps objects and tracks on the same ground, at their own sizes, once the map has been cut at `corner` or stretched.
void moveScenery(Desert& desert, Point corner, double horizontal, double vertical) {
    Scenery& scenery = desert.scenery;
    for (Prop& prop : scenery.props) {
        prop.at = (prop.at - corner) * horizontal;
        const double sunk = std::min(prop.seat, prop.height());
        prop.base = vertical == 1 ? prop.base : (prop.base + sunk) * vertical - sunk;
        prop.rock *= vertical;
    }
    std::erase_if(scenery.props,
                  [&](const Prop& prop) { return (desert.map().clamped(prop.at) - prop.at).length() > 1e-6; });
    for (Track track : std::exchange(scenery.tracks, {}).all()) {
        const Point at = (track.at() - corner) * horizontal;
        track.east = float(at.east);
        track.south = float(at.south);
        track.sand *= float(vertical);
        if (desert.map().contains(at.east, at.south))
            scenery.tracks.add(track);
    }
}

struct ResampleOptions {
    int size = 1025;
};

void resampleMap(Desert& desert, const ResampleOptions& options, ToolRun& run) {
    const MapGeometry old = desert.map();
    const int longest = std::max(old.size.width, old.size.height);
    const double cell =
        old.longestSide() / cellsSpanned(run.draft ? std::min(options.size, longest) : options.size, old.edges);
    const auto samples = [&](double metres) {
        return int(std::lround(metres / cell)) + (old.edges == Edges::Open ? 1 : 0);
    };
    const MapGeometry map{{samples(old.widthMetres()), samples(old.heightMetres())}, cell, old.edges};
    // Only the rock may overshoot: a depth that was cut off at zero would gain sand.
    reshape(desert, map, run.progress, [&](const LayerInfo& info, const Grid& values) {
        return info.layer == Layer::Bedrock ? resampleSmoothly(values, map.size, map.edges)
                                            : resample(values, map.size, map.edges);
    });
    run.notes
        << Core::tr("The map is now %1x%2 samples, %L3 m apart.").arg(map.size.width).arg(map.size.height).arg(cell);
}

struct CropOptions {
    std::optional<Point> from;
    std::optional<Point> to;
};

void cropMap(Desert& desert, const CropOptions& options, ToolRun& run) {
    const MapGeometry old = desert.map();
    const Region region = regionBetween(options.from.value_or(Point()), options.to.value_or(old.extent()), old);
    if (region.size == old.size)
        return;
    if (std::min(region.size.width, region.size.height) < MapGeometry::minSamples)
        throw UsageError(Core::tr("That would leave %1x%2 samples, and a map needs at least %3 a side.")
                             .arg(region.size.width)
                             .arg(region.size.height)
                             .arg(MapGeometry::minSamples));
    reshape(desert, {region.size, old.cell, Edges::Open}, run.progress,
            [&](const LayerInfo&, const Grid& values) { return cutOut(values, region, old.edges); });
    for (Earthwork& path : desert.earthworks)
        for (PathPoint& point : path.points)
            point.at = point.at - Point{double(region.left), double(region.top)} * old.cell;
    const std::size_t props = desert.scenery.props.size();
    moveScenery(desert, Point{double(region.left), double(region.top)} * old.cell, 1, 1);
    if (const std::size_t left = props - desert.scenery.props.size(); left > 0)
        run.notes << Core::tr("Objects that were outside it, and are gone: %1.").arg(left);
    run.notes << Core::tr("The map is now %1x%2 samples.").arg(region.size.width).arg(region.size.height);
    if (old.edges == Edges::Wrap)
        run.notes << Core::tr("It no longer tiles, so its edges are now open.");
}

struct RescaleOptions {
    double horizontal = 1;
    double vertical = 1;
};

/// Throws UsageError if that takes a value out of its range.
Earthwork rescaled(Earthwork path, const RescaleOptions& options) {
    for (PathPoint& point : path.points)
        point.at = point.at * options.horizontal;
    path.width *= options.horizontal;
    path.shoulders *= options.horizontal;
    path.raise *= options.vertical;
    path.depth *= options.vertical;
    if (path.level)
        *path.level *= options.vertical;
    for (double& bed : path.beds)
        bed *= options.vertical;
    return earthworkFrom(jsonOf(path));
}

void rescaleMap(Desert& desert, const RescaleOptions& options, ToolRun& run) {
    MapGeometry map = desert.map();
    map.cell *= options.horizontal;
    Earthworks paths;
    for (const Earthwork& path : desert.earthworks)
        paths.push_back(rescaled(path, options));
    reshape(desert, map, run.progress, [&](const LayerInfo& info, const Grid& values) {
        Grid scaled = mapped(
            [factor = info.inMetres() ? float(options.vertical) : 1](float value) { return factor * value; }, values);
        if (const ValueRange range = rangeOf(scaled); range.min < info.limits.min || range.max > info.limits.max)
            throw UsageError(Core::tr("That would take %1 past its limit of %2 %3.")
                                 .arg(info.key)
                                 .arg(info.limits.max)
                                 .arg(info.unit));
        return scaled;
    });
    desert.earthworks = paths;
    moveScenery(desert, {}, options.horizontal, options.vertical);
}

Tool mapTool(const QString& key, const QString& label, const QString& help, Tool::Suggest suggest) {
    return {.key = key, .label = label, .help = help, .writes = allLayers(), .suggest = suggest, .reshapes = true};
}

} // namespace

Tool resampleTool() {
    ParameterTable<ResampleOptions> table;
    table.add(&ResampleOptions::size,
              {"size", Core::tr("Longer side"), Core::tr("samples"), Kind::Integer, MapGeometry::minSamples,
               MapGeometry::maxSamples, Core::tr("The shorter side follows, so that cells stay square.")});
    const auto present = [](const MapGeometry& map, ValueRange) {
        return ParameterValues{{"size", double(std::max(map.size.width, map.size.height))}};
    };
    return mapTool("resample", Core::tr("Resample"), Core::tr("Gives the same ground more samples, or fewer."), present)
        .running(resampleMap, table);
}

Tool cropTool() {
    ParameterTable<CropOptions> table;
    table.add(&CropOptions::from,
              textParameter(Kind::Place, "from", Core::tr("From"),
                            Core::tr("One corner of what is kept; with none, the north-west corner.")));
    table.add(&CropOptions::to, textParameter(Kind::Place, "to", Core::tr("To"),
                                              Core::tr("The opposite corner; with none, the south-east corner.")));
    const auto middle = [](const MapGeometry& map, ValueRange) { return middleOf(map, 0.125); };
    return mapTool("crop", Core::tr("Crop"), Core::tr("Keeps a rectangle of the map."), middle).running(cropMap, table);
}

Tool rescaleTool() {
    ParameterTable<RescaleOptions> table;
    table.add(&RescaleOptions::horizontal, {"horizontal", Core::tr("Horizontal"), "×", Kind::Logarithmic, 0.01, 100,
                                            Core::tr("Multiplies the distance between samples.")});
    table.add(&RescaleOptions::vertical, {"vertical", Core::tr("Vertical"), "×", Kind::Logarithmic, 0.01, 100,
                                          Core::tr("Multiplies heights and depths.")});
    const auto unchanged = [](const MapGeometry&, ValueRange) {
        return ParameterValues{{"horizontal", 1.0}, {"vertical", 1.0}};
    };
    return mapTool("rescale", Core::tr("Rescale"), Core::tr("Makes the ground wider or taller, with the same samples."),
                   unchanged)
        .running(rescaleMap, table);
}

} // namespace khamsin
