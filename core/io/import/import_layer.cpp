#include "core/io/import/import_layer.h"

#include "core/grid/resample.h"
#include "core/io/files.h"
#include "core/support/text.h"

#include <QFileInfo>

#include <cmath>

namespace khamsin {
namespace {

GridSize sizeOfRaw(const QFile& file, std::optional<GridSize> expected) {
    const auto fits = [&](qint64 width, qint64 height) {
        return width * height * qint64(sizeof(float)) == file.size();
    };
    if (expected && fits(expected->width, expected->height))
        return *expected;
    const qint64 side = std::llround(std::sqrt(double(file.size()) / sizeof(float)));
    if (!fits(side, side)) {
        const QString length = Core::tr("its %1 bytes are not a square of 4-byte samples").arg(file.size());
        throw readError(
            file.fileName(),
            expected ? Core::tr("%1, nor the map's %2x%3.").arg(length).arg(expected->width).arg(expected->height)
                     : Core::tr("%1, and no other size was given.").arg(length));
    }
    if (side < MapGeometry::minSamples || side > MapGeometry::maxSamples)
        throw readError(file.fileName(), Core::tr("it is %1 samples a side, and must be from %2 to %3.")
                                             .arg(side)
                                             .arg(MapGeometry::minSamples)
                                             .arg(MapGeometry::maxSamples));
    return {int(side), int(side)};
}

} // namespace

Grid readHeightmap(const QString& path, const LayerInfo& layer, std::optional<GridSize> expected) {
    QFile file(path);
    openToRead(file);
    if (QFileInfo(path).suffix().toLower() != "r32")
        throw readError(path, Core::tr("only .r32 files can be imported."));
    Grid values(sizeOfRaw(file, expected));
    for (int y = 0; y < values.height(); ++y) {
        const std::span<float> row = values.row(y);
        if (file.read(reinterpret_cast<char*>(row.data()), qint64(row.size_bytes())) != qint64(row.size_bytes()))
            throw readError(path, file.errorString());
        const auto wrong = std::ranges::find_if_not(
            row, [&](float value) { return value >= layer.limits.min && value <= layer.limits.max; });
        if (wrong != row.end())
            throw readError(path, Core::tr("column %1 of row %2 is %3, but %4 must be from %5 to %6 %7.")
                                      .arg(wrong - row.begin())
                                      .arg(y)
                                      .arg(*wrong)
                                      .arg(layer.key)
                                      .arg(layer.limits.min)
                                      .arg(layer.limits.max)
                                      .arg(layer.unit));
    }
    return values;
}

std::vector<Layer> layersWrittenByImport(Layer layer) {
    return layer == Layer::Sand ? Desert::laidLayers() : std::vector{layer};
}

QString importLayer(Desert& desert, const QString& path, Layer layer) {
    const MapGeometry map = desert.map();
    Grid values = readHeightmap(path, infoOf(layer), map.size);
    QString note;
    if (values.size() != map.size) {
        note = Core::tr("Resampled from %1x%2 to the map's %3x%4.")
                   .arg(values.width())
                   .arg(values.height())
                   .arg(map.size.width)
                   .arg(map.size.height);
        values = resample(values, map.size, map.edges);
    }
    if (layer == Layer::Sand)
        desert.laySand(std::move(values));
    else
        desert.replace(layer, std::move(values));
    return note;
}

} // namespace khamsin
