#include "editor/flows/import_preview.h"

#include "core/grid/resample.h"
#include "core/io/import/formats.h"
#include "core/support/error.h"

#include <QCoreApplication>

namespace khamsin {
namespace {

/// In the shape that it has on `map`. Heights are lit from the north-west, as strongly however gentle they are.
QImage pictureOf(const Import& import, const MapGeometry& map) {
    const auto pixels = [&](double metres) {
        return std::max(2, qRound(ImportPreview::side * metres / map.longestSide()));
    };
    const GridSize size{pixels(map.widthMetres()), pixels(map.heightMetres())};
    const Grid values = resampleSmoothly(import.values, size, Edges::Open);
    const auto riseAt = [&](int x, int y) {
        return values[std::min(y + 1, size.height - 1)][std::min(x + 1, size.width - 1)] -
               values[std::max(y - 1, 0)][std::max(x - 1, 0)];
    };
    double usualRise = 1e-6;
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            usualRise += std::abs(double(riseAt(x, y))) / size.samples();

    const LayerInfo& layer = infoOf(import.layer);
    const ValueRange range = layer.inMetres() ? rangeOf(values) : layer.limits;
    QImage picture(size.width, size.height, QImage::Format_RGB32);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double share =
                std::clamp((values[y][x] - range.min) / std::max(range.max - range.min, 1e-6F), 0.0F, 1.0F);
            const double light = (0.65 + 0.35 * share) * (0.68 + 0.32 * std::tanh(0.5 * riseAt(x, y) / usualRise));
            picture.setPixel(x, y,
                             layer.inMetres() ? qRgb(int(255 * light), int(222 * light), int(175 * light))
                                              : qRgb(int(255 * share), int(255 * share), int(255 * share)));
        }
    }
    return picture;
}

QString summaryOf(const Import& import) {
    const ValueRange range = rangeOf(import.values);
    return QCoreApplication::translate("ImportPreview", "%1x%2 samples, from %L3 to %4.")
        .arg(import.values.width())
        .arg(import.values.height())
        .arg(range.min)
        .arg(QString("%L1 %2").arg(range.max).arg(infoOf(import.layer).unit).trimmed());
}

/// Sets `keys` and `values` as far as it gets. Throws Error.
void fillIn(ImportPreview& preview, const ImportPreview::Request& request, QStringList& keys, ParameterValues& values) {
    ImportOptions& options = preview.options;
    const LayerInfo& layer = infoOf(request.layer);
    if (!preview.raster)
        preview.raster = std::make_shared<Raster>(readRaster(request.path, options.read));
    keys = optionsFor(*preview.raster, layer, options);
    values["width"] = double(preview.raster->values.width());
    // A range that was set for another coding is no longer on show.
    if (!keys.contains("lowest"))
        options.lowest = options.highest = std::nullopt;
    auto import = std::make_shared<Import>(interpret(*preview.raster, request.path, layer, options));
    if (import->range) {
        values["lowest"] = options.lowest.value_or(import->range->min);
        values["highest"] = options.highest.value_or(import->range->max);
    }
    if (request.layer == Layer::Bedrock) {
        // Unless the user says so, the ground is not stretched.
        const GridSize size = import->values.size();
        const bool sameGround = import->cell ? *import->cell == request.map.cell && size == request.map.size
                                             : hasShapeOf(size, request.map);
        if (!sameGround && !request.chosen.contains("map"))
            options.map = ImportOptions::Map::File;
        keys << "map";
        if (options.map == ImportOptions::Map::File)
            keys << "cell";
        values["cell"] = options.cell.value_or(import->cell.value_or(request.map.cell));
    }
    preview.picture = pictureOf(*import, mapAfter(*import, request.map, options));
    preview.notes = QStringList(summaryOf(*import)) + import->notes + placingNotes(*import, request.map, options);
    preview.import = std::move(import);
}

} // namespace

ImportPreview previewImport(const ImportPreview::Request& request, const ImportPreview& last) {
    ImportPreview preview;
    QStringList keys = optionsForName(request.path) + request.chosen.keys();
    ParameterValues values;
    try {
        preview.options = importTable().with(request.chosen, {.read = {.likelySize = request.map.size}});
        if (preview.options.read == last.options.read)
            preview.raster = last.raster;
        fillIn(preview, request, keys, values);
    } catch (const std::exception& error) {
        preview.problem = messageOf(error);
    }
    const ParameterValues given = importTable().valuesOf(preview.options);
    for (const QString& key : keys)
        preview.shown[key] = values.value(key, given[key]);
    return preview;
}

} // namespace khamsin
