#include "core/io/export/heightmap.h"

#include "core/grid/parallel.h"
#include "core/io/files.h"
#include "core/support/text.h"

#include <QFileInfo>
#include <QImage>
#include <QImageWriter>

namespace khamsin {
namespace {

QImage quantised(const Channels& values, ValueRange range) {
    const auto count = int(values.size());
    const auto [width, height] = values[0].size();
    QImage image(width, height, count == 1 ? QImage::Format_Grayscale16 : QImage::Format_RGBA64);
    if (image.isNull())
        throw std::bad_alloc();
    const double levelsPerUnit = 65535 / (double(range.max) - range.min);
    uchar* const bits = image.bits();
    forEachRow(values[0].size(), [&, samples = width](int y) {
        auto* levels = reinterpret_cast<quint16*>(bits + y * image.bytesPerLine());
        for (int channel = 0; channel < count; ++channel)
            for (int x = 0; x < samples; ++x)
                levels[x * count + channel] =
                    quint16(std::lrint((double(values[channel][y][x]) - range.min) * levelsPerUnit));
    });
    return image;
}

QString exactText(float value) {
    return QString::number(value, 'g', std::numeric_limits<float>::max_digits10);
}

void writePng(QFileDevice& file, const Channels& values, ValueRange range) {
    constexpr int fastDeflate = 80; // Five times as fast as the default, for the same size of file.
    QImageWriter writer(&file, "png");
    writer.setQuality(fastDeflate);
    writer.setText("min", exactText(range.min));
    writer.setText("max", exactText(range.max));
    if (!writer.write(quantised(values, range)))
        throw writeError(file.fileName(), file.errorString());
}

void writeR16(QFileDevice& file, const Channels& values, ValueRange range) {
    const QImage image = quantised(values, range);
    for (int y = 0; y < image.height(); ++y)
        file.write(reinterpret_cast<const char*>(image.scanLine(y)), qint64(image.width()) * image.depth() / 8);
}

void writeR32(QFileDevice& file, const Channels& values, ValueRange /*range*/) {
    std::vector<float> row(values.size() * values[0].width());
    for (int y = 0; y < values[0].height(); ++y) {
        for (std::size_t i = 0; i < row.size(); ++i)
            row[i] = values[i % values.size()][y][i / values.size()];
        file.write(reinterpret_cast<const char*>(row.data()), qint64(row.size() * sizeof(float)));
    }
}

} // namespace

const std::vector<HeightmapFormat>& heightmapFormats() {
    static const std::vector<HeightmapFormat> formats{
        {"png", Core::tr("16-bit PNG"), true, writePng},
        {"r16", Core::tr("16-bit raw"), true, writeR16},
        {"r32", Core::tr("32-bit float raw"), false, writeR32},
    };
    return formats;
}

const HeightmapFormat& formatOf(const QString& path) {
    QStringList known;
    for (const HeightmapFormat& format : heightmapFormats()) {
        if (format.key == QFileInfo(path).suffix().toLower())
            return format;
        known << '.' + format.key;
    }
    throw UsageError(Core::tr("Cannot export %1: the name must end in one of %2.").arg(path, known.join(", ")));
}

std::optional<ValueRange> exportHeightmap(const Channels& values, const QString& path) {
    const HeightmapFormat& format = formatOf(path);
    ValueRange range = values.size() == 1 ? rangeOf(values[0]) : ValueRange{0, 1};
    if (range.max == range.min)
        range.max += 1;
    writeAtomically(path, [&](QFileDevice& file) { format.write(file, values, range); });
    return format.integer ? std::optional(range) : std::nullopt;
}

QString describeExport(const MapGeometry& map, GridSize size, std::optional<ValueRange> range, const QString& unit) {
    const QString east = QString::number(map.widthMetres() / cellsSpanned(size.width, map.edges), 'g', 7);
    const QString south = QString::number(map.heightMetres() / cellsSpanned(size.height, map.edges), 'g', 7);
    const QString spacing = east == south ? Core::tr("%1 m apart").arg(east)
                                          : Core::tr("%1 m apart eastward and %2 m southward").arg(east, south);
    const QString values =
        range ? Core::tr("0 is %1 %3 and 65535 is %2 %3.").arg(exactText(range->min), exactText(range->max), unit)
              : Core::tr("Values are in %1.").arg(unit);
    return Core::tr("%1x%2 samples, %3, north row first.").arg(size.width).arg(size.height).arg(spacing) + ' ' + values;
}

} // namespace khamsin
