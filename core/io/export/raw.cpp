#include "core/io/export/raster.h"

namespace khamsin {
namespace {

template <class Number>
void writeRaw(QIODevice& file, const OutputRaster& raster) {
    raster.writeBandsOf<Number>([&](std::span<const Number> band) {
        file.write(reinterpret_cast<const char*>(band.data()), qint64(band.size_bytes()));
    });
}

} // namespace

void writeR16(QIODevice& file, const OutputRaster& raster) {
    writeRaw<quint16>(file, raster);
}

void writeR32(QIODevice& file, const OutputRaster& raster) {
    writeRaw<float>(file, raster);
}

} // namespace khamsin
