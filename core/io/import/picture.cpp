#include "core/io/import/picture.h"
#include "core/support/memory.h"

#include "core/grid/parallel.h"
#include "core/io/import/colour.h"
#include "core/support/text.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <atomic>

namespace khamsin {
namespace {

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view jpegSignature = "\xff\xd8\xff";

template <class Number>
qint64 numberAt(const MappedFile& file, qint64 at) {
    if (at + qint64(sizeof(Number)) > file.size())
        file.refuseAsCutShort();
    return qFromBigEndian<Number>(file.bytes().data() + at);
}

/// Qt takes the memory for a picture before it finds that the data is not there.
void checkPng(const MappedFile& file) {
    const GridSize size = file.checkedSize(numberAt<quint32>(file, 16), numberAt<quint32>(file, 20));
    const qint64 colourType = numberAt<quint8>(file, 25);
    const int channels = colourType == 2 ? 3 : colourType == 4 ? 2 : colourType == 6 ? 4 : 1;
    const qint64 promised = size.samples() * numberAt<quint8>(file, 24) * channels / 8;
    qint64 packed = 0;
    for (qint64 at = std::ssize(pngSignature);;) {
        constexpr int framing = 12;
        const qint64 length = numberAt<quint32>(file, at);
        if (at + framing + length > file.size())
            file.refuseAsCutShort();
        const std::string_view type = file.bytes().substr(at + 4, 4);
        if (type == "IEND")
            break;
        packed += type == "IDAT" ? length : 0;
        at += framing + length;
    }
    constexpr int bestDeflateRatio = 1032;
    if (packed * bestDeflateRatio < promised)
        file.refuseAsCutShort();
}

/// Qt fills in the missing part of a JPEG with grey, and calls that success.
void checkJpeg(const MappedFile& file) {
    constexpr int padding = 0xff;
    constexpr int startOfScan = 0xda;
    GridSize size;
    qint64 at = 2;
    for (qint64 marker = 0; marker != startOfScan;) {
        marker = numberAt<quint8>(file, at + 1);
        const bool startsFrame = marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (startsFrame)
            size = file.checkedSize(numberAt<quint16>(file, at + 7), numberAt<quint16>(file, at + 5));
        at += marker == padding ? 1 : 2 + numberAt<quint16>(file, at + 2);
    }
    // A block of 64 samples takes at least a bit.
    const std::size_t end = file.bytes().find("\xff\xd9", at);
    if (size.samples() == 0 || end == std::string_view::npos || (qint64(end) - at) * 8 < size.samples() / 64)
        file.refuseAsCutShort();
}

QImage decode(const MappedFile& file) {
    const bool png = file.bytes().starts_with(pngSignature);
    if (!png && !file.bytes().starts_with(jpegSignature))
        file.refuse(Core::tr("it is not a PNG or a JPEG."));
    (png ? checkPng : checkJpeg)(file);
    // The default refuses sizes that are within ours.
    [[maybe_unused]] static const bool raised = (QImageReader::setAllocationLimit(1024), true);
    const std::span contents(file.bytes());
    QByteArray bytes = QByteArray::fromRawData(contents.data(), std::ssize(contents));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, png ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    // After a bad header, Qt's JPEG reader gives a format that it has never set.
    if (const QSize size = reader.size(); size.isValid())
        requireMemory(std::size_t(size.width()) * size.height() *
                      QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() / 8);
    QImage image = reader.read();
    if (image.isNull())
        file.refuse(Core::tr("it is damaged (%1).").arg(reader.errorString()));
    return image;
}

/// Returns whether the colour channels differ anywhere.
template <class Level, int channels>
bool copyLevels(const QImage& image, Coding coding, Grid& values) {
    std::atomic<bool> differ = false;
    forEachRow(values.size(), [&, width = values.width()](int y) {
        const auto* levels = reinterpret_cast<const Level*>(image.constScanLine(y));
        float* row = values[y];
        if constexpr (channels == 1) {
            std::copy_n(levels, width, row);
        } else {
            bool coloured = false;
            for (int x = 0; x < width; ++x, levels += channels) {
                const float opacity = float(levels[3]) / std::numeric_limits<Level>::max();
                row[x] = decodeColour(coding, levels[0], levels[1], levels[2], opacity);
                coloured = coloured || levels[0] != levels[1] || levels[0] != levels[2];
            }
            if (coloured)
                differ = true;
        }
    });
    return differ;
}

/// As Khamsin's own export records it.
std::optional<ValueRange> rangeIn(const QImage& image) {
    bool hasMin = false;
    bool hasMax = false;
    const ValueRange range{image.text("min").toFloat(&hasMin), image.text("max").toFloat(&hasMax)};
    const bool sound = hasMin && hasMax && range.min < range.max && std::isfinite(range.max - range.min);
    return sound ? std::optional(range) : std::nullopt;
}

} // namespace

Raster readPicture(const MappedFile& file, const ReadOptions& options) {
    QImage image = decode(file);
    const bool deep = image.format() == QImage::Format_Grayscale16 || image.depth() == 64;
    Raster raster{.values = Grid(file.checkedSize(image.width(), image.height())),
                  .levels = ValueRange{0, deep ? 65535.0F : 255.0F},
                  .isPicture = true,
                  .statedRange = rangeIn(image)};
    if (image.format() == QImage::Format_Grayscale16) {
        copyLevels<quint16, 1>(image, options.coding, raster.values);
    } else if (image.format() == QImage::Format_Grayscale8) {
        copyLevels<quint8, 1>(image, options.coding, raster.values);
    } else {
        // Never to grey: that conversion applies the picture's gamma, and loses levels.
        if (image.depth() < 32)
            requireMemory(4 * std::size_t(raster.values.size().samples()));
        image.convertTo(deep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
        if (image.isNull())
            throw std::bad_alloc();
        const auto copy = deep ? copyLevels<quint16, 4> : copyLevels<quint8, 4>;
        noteColours(raster, file, options.coding, copy(image, options.coding, raster.values));
    }
    return raster;
}

} // namespace khamsin
