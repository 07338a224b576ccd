#include "core/io/export/layout.h"

#include "core/support/error.h"
#include "core/support/text.h"
#include "core/surface/readable_layers.h"
#include "core/surface/ripples.h"

namespace khamsin {
namespace {

QString textFor(GridSize size) {
    return QString("%1x%2").arg(size.width).arg(size.height);
}

/// Never in the locale's form, since it is to be typed into an engine.
QString textFor(double number) {
    return QString::number(number, 'g', 9);
}

/// `usual`, with the sides that the target gives, and any other in proportion. Its samples lie as `edges` says.
GridSize wantedSize(GridSize usual, Edges edges, const ExportTarget& target) {
    const auto inProportion = [&](int samples, int given, int ofUsual) {
        const double cells =
            double(cellsSpanned(samples, edges)) * cellsSpanned(given, edges) / cellsSpanned(ofUsual, edges);
        return given == 0 ? samples : std::max(int(std::lround(cells)) + (edges == Edges::Open ? 1 : 0), 2);
    };
    const GridSize size{target.width > 0 ? target.width : inProportion(usual.width, target.height, usual.height),
                        target.height > 0 ? target.height : inProportion(usual.height, target.width, usual.width)};
    const bool tooFew = (target.width > 0 && target.width < MapGeometry::minSamples) ||
                        (target.height > 0 && target.height < MapGeometry::minSamples);
    if (tooFew || std::max(size.width, size.height) > ExportTarget::mostSamples)
        throw UsageError(Core::tr("An export must be from %1 to %2 samples a side, not %3.")
                             .arg(MapGeometry::minSamples)
                             .arg(ExportTarget::mostSamples)
                             .arg(textFor(size)));
    return size;
}

Layout layOutFile(const MapGeometry& map, const ExportTarget& target) {
    const ReadableLayer& layer = findReadableLayer(target.layer);
    if (formatOf(target.path).writeMesh != nullptr && layer.key != "height")
        throw UsageError(Core::tr("A mesh is made of the layer \"height\", so it cannot hold \"%1\".").arg(layer.key));
    if (target.tracks == TrackExport::Mask && layer.key != "tracks")
        throw UsageError(Core::tr("For a mask of the tracks in a single file, export the layer \"tracks\"."));
    if (target.tiles > 1)
        throw UsageError(Core::tr("Tiles follow an engine's rules, so they need an engine."));
    const MapGeometry covered =
        layer.tile ? MapGeometry{*layer.tile, rippleTileMetres / layer.tile->width, Edges::Wrap} : map;
    const GridSize size = wantedSize(covered.size, covered.edges, target);
    return {.tile = size, .ground = size, .spacing = covered.spacingAt(size)};
}

/// Makes the cells square, by letting the tiles run on past the map's shorter side.
void padToSquareCells(Layout& layout, const MapGeometry& map, const Engine& engine) {
    const bool wide = map.widthMetres() >= map.heightMetres();
    const double cell = wide ? layout.spacing.east : layout.spacing.south;
    int GridSize::* const side = wide ? &GridSize::height : &GridSize::width;
    const int needed = int(std::lround(map.shortestSide() / cell)) + 1;
    constexpr double unnoticedStretch = 0.005;
    if (std::abs(needed - layout.ground.*side) <= unnoticedStretch * needed)
        return;
    for (GridSize asked = layout.tile; layout.world().*side < needed && asked.*side < ExportTarget::mostSamples;
         ++(asked.*side))
        layout.tile = engine.nearestSize(asked, layout.tiles);
    layout.ground.*side = std::max(needed, 3);
    layout.spacing = {cell, cell};
    if (layout.world() != layout.ground)
        layout.notes << Core::tr("This engine needs square cells, so the ground fills %1 of the samples, and the rest "
                                 "lie past its edge.")
                            .arg(textFor(layout.ground));
}

Layout layOutFolder(const MapGeometry& map, const ExportTarget& target) {
    if (target.engine == EngineKind::PovRay && target.tiles > 1)
        throw UsageError(Core::tr("A POV-Ray scene is not cut into tiles."));
    const Engine& engine = engineOf(target.engine);
    // An engine's samples run from edge to edge, so a wrapping map's first row and column come twice.
    const GridSize edgeToEdge{cellsSpanned(map.size.width, map.edges) + 1,
                              cellsSpanned(map.size.height, map.edges) + 1};
    const GridSize wanted = wantedSize(edgeToEdge, Edges::Open, target);
    const auto tilesAlong = [&](double metres) {
        return std::max(int(std::lround(target.tiles * metres / map.longestSide())), 1);
    };
    Layout layout{{}, {tilesAlong(map.widthMetres()), tilesAlong(map.heightMetres())}, engine.tilesShareAnEdge ? 1 : 0};
    const auto perTile = [&](int samples, int tiles) {
        return std::max(int(std::lround(double(samples - layout.shared) / tiles)) + layout.shared, 3);
    };
    layout.tile = engine.nearestSize(
        {perTile(wanted.width, layout.tiles.width), perTile(wanted.height, layout.tiles.height)}, layout.tiles);
    layout.ground = layout.world();
    if (std::max(layout.ground.width, layout.ground.height) > ExportTarget::mostSamples)
        throw UsageError(Core::tr("Those tiles come to %1 samples, and the most is %2 a side.")
                             .arg(textFor(layout.ground))
                             .arg(ExportTarget::mostSamples));
    layout.spacing = {map.widthMetres() / (layout.ground.width - 1), map.heightMetres() / (layout.ground.height - 1)};
    if (engine.needsSquareCells)
        padToSquareCells(layout, map, engine);
    if (layout.world() == wanted)
        return layout;
    const QString size =
        layout.tiles.samples() > 1 ? Core::tr("%1 in those tiles").arg(textFor(wanted)) : textFor(wanted);
    layout.notes.prepend(
        Core::tr("This engine does not take %1, so the same ground has been resampled to %2, the nearest that it does.")
            .arg(size, textFor(layout.world())));
    return layout;
}

} // namespace

Layout layOut(const MapGeometry& map, const ExportTarget& target) {
    return target.engine == EngineKind::None ? layOutFile(map, target) : layOutFolder(map, target);
}

const ExportFormat& firstFormatOf(const ExportTarget& target) {
    return formatOf(target.engine == EngineKind::None ? target.path : "height." + engineOf(target.engine).heightSuffix);
}

ValueRange levelsFor(ValueRange values, const ExportTarget& target) {
    if (target.engine == EngineKind::None)
        return findReadableLayer(target.layer)
            .range.value_or(ValueRange{values.min, values.max > values.min ? values.max : values.min + 1});
    const float unit = std::exp2(std::floor(std::log2(std::max(values.max - values.min, 1.0F) / 32)));
    return {unit * std::floor(values.min / unit), unit * (std::floor(values.max / unit) + 1)};
}

QStringList describeExport(const Layout& layout, const ExportTarget& target, ValueRange levels) {
    const bool file = target.engine == EngineKind::None;
    const ExportFormat& format = firstFormatOf(target);
    if (format.writeMesh != nullptr)
        return {Core::tr("At most %1 triangles, in metres: x east, y up and z south.").arg(target.triangles)};
    const QString east = QString::number(layout.spacing.east, 'g', 7);
    const QString south = QString::number(layout.spacing.south, 'g', 7);
    const QString spacing = east == south ? Core::tr("%1 m apart").arg(east)
                                          : Core::tr("%1 m apart eastward and %2 m southward").arg(east, south);
    const QString rows =
        !file && engineOf(target.engine).southRowFirst ? Core::tr("south row first") : Core::tr("north row first");
    //: Such as "512x512 samples, 1 m apart, north row first."
    QStringList lines{Core::tr("%1 samples, %2, %3.").arg(textFor(layout.tile), spacing, rows)};
    if (layout.tiles.samples() > 1)
        lines << (layout.shared > 0 ? Core::tr("That is each of %1 tiles, which share their edges.")
                                    : Core::tr("That is each of %1 tiles, which share no edge."))
                     .arg(textFor(layout.tiles));
    const QString unit = file ? findReadableLayer(target.layer).unit : "m";
    const auto inUnit = [&](const QString& number) { return (number + ' ' + unit).trimmed(); };
    if (format.integer)
        lines << Core::tr("0 is %1 and 65535 is %2, in steps of %3.")
                     .arg(inUnit(exactText(levels.min)), inUnit(exactText(levels.max)),
                          inUnit(QString::number((levels.max - levels.min) / 65535, 'g', 3)));
    else if (!unit.isEmpty())
        lines << Core::tr("Values are floats, in %1.").arg(unit);
    lines << layout.notes;
    if (!file)
        for (const auto& [key, label, value] : engineOf(target.engine).numbers(layout, levels))
            lines << Core::tr("%1: %2").arg(label, value.isDouble() ? textFor(value.toDouble())
                                                                    : value.toVariant().toString());
    return lines;
}

} // namespace khamsin
