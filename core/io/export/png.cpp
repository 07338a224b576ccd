// libpng compresses on one thread, with zlib, which would be most of an export's time. So the chunks are framed here,
// and each band of rows is deflated by itself.
#include "core/io/export/raster.h"
#include "core/support/deflate.h"

#include <QtEndian>

namespace khamsin {
namespace {

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(sizeof(number), Qt::Uninitialized);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray chunk(const char* type, const QByteArray& data) {
    const QByteArray body = type + data;
    return bigEndian(data.size()) + body + bigEndian(crcOf(std::as_bytes(std::span(body.data(), body.size()))));
}

struct Band {
    QByteArray chunk;
    Adler32 checksum;
};

/// Each row is stored as its difference from the one above.
template <class Level>
Band encode(const OutputRaster& raster, int first, int end) {
    constexpr std::uint8_t upFilter = 2;
    const std::size_t count = std::size_t(raster.source.size.width) * raster.source.channels;
    std::vector<Level> levels = raster.numbers<Level>(std::max(first - 1, 0), end);
    if (first == 0)
        levels.insert(levels.begin(), count, 0);
    if constexpr (sizeof(Level) == 2)
        qToBigEndian<Level>(levels.data(), std::ssize(levels), levels.data());

    const std::size_t length = sizeof(Level) * count;
    std::vector<std::uint8_t> filtered((length + 1) * (end - first));
    const auto* above = reinterpret_cast<const std::uint8_t*>(levels.data());
    for (auto row = filtered.begin(); row != filtered.end(); above += length) {
        *row = upFilter;
        row = std::transform(above + length, above + 2 * length, above, row + 1, std::minus<std::uint8_t>());
    }
    const auto bytes = std::as_bytes(std::span(filtered));
    return {chunk("IDAT", deflated(bytes, end == raster.source.size.height)), Adler32::of(bytes)};
}

} // namespace

void writePng(QIODevice& file, const OutputRaster& raster) {
    enum ColourType : char { Grey = 0, Rgb = 2, Rgba = 6 };
    const int channels = raster.source.channels;
    const ColourType type = channels == 1 ? Grey : channels == 3 ? Rgb : Rgba;
    const QByteArray usualMethods(3, 0);
    file.write("\x89PNG\r\n\x1a\n");
    file.write(chunk("IHDR", bigEndian(raster.source.size.width) + bigEndian(raster.source.size.height) +
                                 char(raster.bits) + char(type) + usualMethods));
    for (const auto& [key, value] : {std::pair("min", raster.range.min), std::pair("max", raster.range.max)})
        file.write(chunk("tEXt", QByteArray(key) + '\0' + exactText(value).toLatin1()));

    constexpr const char* zlibHeader = "\x78\x01";
    file.write(chunk("IDAT", zlibHeader));
    Adler32 checksum;
    raster.writeBands(std::bind_front(raster.bits == 8 ? encode<quint8> : encode<quint16>, std::cref(raster)),
                      [&](const Band& band) {
                          file.write(band.chunk);
                          checksum.append(band.checksum);
                      });
    file.write(chunk("IDAT", bigEndian(checksum.value)));
    file.write(chunk("IEND", {}));
}

} // namespace khamsin
