#include "core/io/export/raster.h"

#include <png.h>
#include <zlib.h>

#include <array>
#include <functional>

namespace khamsin {
namespace {

struct PngWriter {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);

    ~PngWriter() { png_destroy_write_struct(&png, &info); }
};

/// False if libpng has jumped out of `work`, which must own nothing.
bool attempt(png_structp png, const std::function<void()>& work) {
    if (setjmp(png_jmpbuf(png)) != 0)
        return false;
    work();
    return true;
}

template <class Level>
void writeRows(png_structp png, const OutputRaster& raster, std::vector<Level>& levels) {
    for (int y = 0; y < raster.size().height; ++y) {
        raster.quantise(y, levels);
        png_write_row(png, reinterpret_cast<png_const_bytep>(levels.data()));
    }
}

} // namespace

QString exactText(float value) {
    return QString::number(value, 'g', std::numeric_limits<float>::max_digits10);
}

// Qt's own writer tries every filter on every row, which takes three times as long.
void writePng(QIODevice& file, const OutputRaster& raster) {
    std::array<QByteArray, 4> words{"min", exactText(raster.range.min).toLatin1(), "max",
                                    exactText(raster.range.max).toLatin1()};
    std::array<png_text, 2> range{};
    for (std::size_t i = 0; i < range.size(); ++i) {
        range.at(i).compression = PNG_TEXT_COMPRESSION_NONE;
        range.at(i).key = words.at(2 * i).data();
        range.at(i).text = words.at(2 * i + 1).data();
    }
    std::vector<quint8> bytes;
    std::vector<quint16> levels;
    const PngWriter writer;
    png_structp png = writer.png;
    const auto encode = [&] {
        png_set_write_fn(
            png, &file,
            [](png_structp from, png_bytep data, std::size_t size) {
                static_cast<QIODevice*>(png_get_io_ptr(from))->write(reinterpret_cast<const char*>(data), qint64(size));
            },
            [](png_structp) {});
        const std::size_t count = raster.channels.size();
        png_set_IHDR(png, writer.info, raster.size().width, raster.size().height, raster.bits,
                     count == 1   ? PNG_COLOR_TYPE_GRAY
                     : count == 3 ? PNG_COLOR_TYPE_RGB
                                  : PNG_COLOR_TYPE_RGBA,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_set_text(png, writer.info, range.data(), int(range.size()));
        png_set_filter(png, 0, PNG_FILTER_UP);
        png_set_compression_strategy(png, Z_RLE);
        png_set_compression_buffer_size(png, 1 << 18);
        png_write_info(png, writer.info);
        png_set_swap(png);
        raster.bits == 8 ? writeRows(png, raster, bytes) : writeRows(png, raster, levels);
        png_write_end(png, nullptr);
    };
    // Write errors stay on the device, so libpng fails only for want of memory.
    if (writer.info == nullptr || !attempt(png, encode))
        throw std::bad_alloc();
}

} // namespace khamsin
