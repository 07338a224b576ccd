#pragma once

#include "core/grid/row_source.h"

#include <QIODevice>

namespace khamsin {

/// Samples on their way to a file, north row first.
struct OutputRaster {
    RowSource source; ///< With one, three or four channels.
    ValueRange range; ///< What an integer format's lowest and highest levels stand for.
    Point spacing{};  ///< In metres.
    int bits = 16;    ///< Of a PNG: 8 or 16.
    Progress progress = ignoreProgress;

    /// The rows from `first` to before `end`, with the channels of each sample together: as they are if `Number` is
    /// float, and as levels if it is quint8 or quint16.
    template <class Number>
    std::vector<Number> numbers(int first, int end) const;

    /// Calls `encode(first, end)` for bands of rows on all threads, and `write` with each result in order on this one.
    /// The bands do not depend on the number of threads. Throws Cancelled.
    template <class Encode, class Write>
    void writeBands(const Encode& encode, const Write& write) const {
        const int height = source.size.height;
        const int rows = std::max((1 << 17) / source.size.width, 16);
        const int atOnce = 2 * threadCount();
        for (int top = 0; top < height; top += atOnce * rows) {
            checkIn(progress, double(top) / height);
            std::vector<decltype(encode(0, 0))> bands(std::min(atOnce, (height - top + rows - 1) / rows));
            parallelFor(int(bands.size()),
                        [&](int i) { bands[i] = encode(top + i * rows, std::min(top + (i + 1) * rows, height)); });
            for (const auto& band : bands)
                write(band);
        }
    }

    /// As above, for the numbers as they are.
    template <class Number, class Write>
    void writeBandsOf(const Write& write) const {
        writeBands([this](int first, int end) { return numbers<Number>(first, end); }, write);
    }
};

// It is for the device to notice a write that fails. All throw Cancelled.
void writePng(QIODevice& file, const OutputRaster& raster);
void writeR16(QIODevice& file, const OutputRaster& raster);
void writeR32(QIODevice& file, const OutputRaster& raster);
/// One channel is written as equal red, green and blue, which every engine reads as full floats.
void writeExr(QIODevice& file, const OutputRaster& raster);
void writeGeoTiff(QIODevice& file, const OutputRaster& raster);

/// With the digits that give the same float back.
QString exactText(float value);

} // namespace khamsin
