#include "core/io/import/import_layer.h"

#include "core/grid/region.h"
#include "core/io/import/fit.h"
#include "core/io/import/formats.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

bool takesOwnMap(Layer layer, const ImportOptions& options) {
    return layer == Layer::Bedrock && options.map == ImportOptions::Map::File;
}

QString sizeText(GridSize size) {
    return QString("%1x%2").arg(size.width).arg(size.height);
}

/// As a map that tiles is exported to an engine.
bool repeatsFirstRowAndColumn(const Grid& values, const MapGeometry& map) {
    if (map.edges != Edges::Wrap || values.size() != GridSize{map.size.width + 1, map.size.height + 1})
        return false;
    for (int y = 0; y < values.height(); ++y)
        if (values.row(y).front() != values.row(y).back())
            return false;
    return std::ranges::equal(values.row(0), values.row(map.size.height));
}

void replaceMap(Desert& desert, const MapGeometry& map, const Grid& bedrock) {
    std::vector<std::pair<Layer, Grid>> layers{{Layer::Bedrock, bedrock}};
    for (const Layer layer : allLayers())
        if (layer != Layer::Bedrock && !desert.layer(layer).empty())
            layers.emplace_back(layer, fitted(desert.layer(layer), layer, map.size, map.edges));
    desert.setMap(map);
    for (auto& [layer, values] : layers)
        desert.replace(layer, std::move(values));
}

} // namespace

Import readImport(const QString& path, const LayerInfo& layer, const ImportOptions& options) {
    return interpret(readRaster(path, options.read), path, layer, options);
}

bool hasShapeOf(GridSize size, const MapGeometry& map) {
    const double across = cellsSpanned(size.width, map.edges) / map.widthMetres();
    const double down = cellsSpanned(size.height, map.edges) / map.heightMetres();
    return std::abs(across - down) * map.shortestSide() <= std::max(1.0, across * map.cell);
}

MapGeometry mapAfter(const Import& import, const MapGeometry& map, const ImportOptions& options) {
    if (!takesOwnMap(import.layer, options))
        return map;
    const MapGeometry own{import.values.size(), options.cell.value_or(import.cell.value_or(map.cell)), Edges::Open};
    try {
        checkMap(own);
    } catch (const UsageError& error) {
        throw Error(Core::tr("A map cannot take its size and cell from this file. %1").arg(messageOf(error)));
    }
    return own;
}

QStringList placingNotes(const Import& import, const MapGeometry& map, const ImportOptions& options) {
    const GridSize size = import.values.size();
    QStringList notes;
    if (takesOwnMap(import.layer, options)) {
        const double cell = mapAfter(import, map, options).cell;
        notes << Core::tr("The map is %1 samples, %L2 m apart.").arg(sizeText(size)).arg(cell);
        if (import.cell && *import.cell != cell)
            notes << Core::tr("The file's own cell is %L1 m.").arg(*import.cell);
        if (!import.cell && !options.cell)
            notes << Core::tr("The file has no cell of its own.");
        if (std::abs(mapAfter(import, map, options).widthMetres() / map.widthMetres() - 1) > 0.005)
            notes << Core::tr("Any sand and painted layers are stretched to match.");
        if (map.edges == Edges::Wrap)
            notes << Core::tr("The map no longer tiles, so its edges are open.");
        return notes;
    }
    if (repeatsFirstRowAndColumn(import.values, map))
        return {Core::tr("Its last row and column repeat the first, and are left out of a map that tiles.")};
    if (size != map.size)
        notes << Core::tr("Resampled from %1 to the map's %2.").arg(sizeText(size), sizeText(map.size));
    const double width = cellsSpanned(size.width, map.edges);
    const double height = cellsSpanned(size.height, map.edges);
    if (!hasShapeOf(size, map))
        notes << Core::tr("It is not the map's shape, so it is stretched to %L1 times its width for its height.")
                     .arg(map.widthMetres() / map.heightMetres() * height / width, 0, 'g', 3);
    if (import.cell && std::abs(*import.cell * width / map.widthMetres() - 1) > 0.005)
        notes << Core::tr(
                     "Its %L1 m by %L2 m of ground are fitted to the map's %L3 m by %L4 m, which changes its slopes.")
                     .arg(*import.cell * width)
                     .arg(*import.cell * height)
                     .arg(map.widthMetres())
                     .arg(map.heightMetres());
    return notes;
}

std::vector<Layer> layersWrittenByImport(Layer layer, const ImportOptions& options) {
    if (takesOwnMap(layer, options))
        return allLayers();
    return layer == Layer::Sand ? Desert::laidLayers() : std::vector{layer};
}

void placeImport(Desert& desert, const Import& import, const ImportOptions& options) {
    const MapGeometry map = mapAfter(import, desert.map(), options);
    if (map != desert.map()) {
        replaceMap(desert, map, import.values);
        return;
    }
    Grid values = repeatsFirstRowAndColumn(import.values, map)
                      ? cutOut(import.values, {0, 0, map.size}, Edges::Open)
                      : fitted(import.values, import.layer, map.size, map.edges);
    if (import.layer == Layer::Sand)
        desert.laySand(std::move(values));
    else
        desert.replace(import.layer, std::move(values));
}

} // namespace khamsin
