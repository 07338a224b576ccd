#include "core/io/import/stamp.h"

#include "core/grid/per_sample.h"
#include "core/io/files.h"
#include "core/io/import/import_layer.h"
#include "core/support/text.h"

#include <QFileInfo>
#include <QImageReader>

namespace khamsin {
namespace {

Grid readImage(const QString& path) {
    QFile file(path);
    openToRead(file);
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (size.isValid() &&
        (std::min(size.width(), size.height()) < 2 || std::max(size.width(), size.height()) > MapGeometry::maxSamples))
        throw readError(path, Core::tr("it is %1x%2, and a stamp must be from 2 to %3 samples a side.")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(MapGeometry::maxSamples));
    // By way of RGBA, since Qt's conversions to grey apply the picture's gamma, and these are heights.
    const QImage image = reader.read().convertToFormat(QImage::Format_RGBA64_Premultiplied);
    if (image.isNull())
        throw readError(path, reader.errorString());
    Grid values({image.width(), image.height()});
    forEachRow(values.size(), [&](int y) {
        const auto* pixels = reinterpret_cast<const QRgba64*>(image.constScanLine(y));
        for (int x = 0; x < values.width(); ++x)
            values[y][x] = float(pixels[x].red() + pixels[x].green() + pixels[x].blue());
    });
    return values;
}

} // namespace

Grid readStamp(const QString& path) {
    Grid values =
        QFileInfo(path).suffix().toLower() == "r32" ? readHeightmap(path, infoOf(Layer::Bedrock), {}) : readImage(path);
    const ValueRange range = rangeOf(values);
    setEach(
        values, [=](float value) { return range.max > range.min ? (value - range.min) / (range.max - range.min) : 1; },
        values);
    return values;
}

} // namespace khamsin
