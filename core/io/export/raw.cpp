#include "core/io/export/raster.h"

namespace khamsin {

void writeR16(QIODevice& file, const OutputRaster& raster) {
    std::vector<quint16> levels;
    for (int y = 0; y < raster.size().height; ++y) {
        raster.quantise(y, levels);
        file.write(reinterpret_cast<const char*>(levels.data()), qint64(std::span(levels).size_bytes()));
    }
}

void writeR32(QIODevice& file, const OutputRaster& raster) {
    const std::size_t count = raster.channels.size();
    std::vector<float> row(count * raster.size().width);
    for (int y = 0; y < raster.size().height; ++y) {
        for (std::size_t channel = 0; channel < count; ++channel)
            for (int x = 0; x < raster.size().width; ++x)
                row[x * count + channel] = raster.channels[channel][y][x];
        file.write(reinterpret_cast<const char*>(row.data()), qint64(std::span(row).size_bytes()));
    }
}

} // namespace khamsin
