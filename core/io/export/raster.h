#pragma once

#include "core/grid/grid.h"

#include <QIODevice>

#include <limits>

namespace khamsin {

/// Samples on their way to a file, north row first.
struct OutputRaster {
    Channels channels; ///< One, three or four.
    ValueRange range;  ///< What an integer format's lowest and highest levels stand for.
    Point spacing{};   ///< In metres.
    int bits = 16;     ///< Of a PNG: 8 or 16.

    GridSize size() const { return channels.front().size(); }
    /// One row's levels, with the channels of each sample together.
    template <class Level>
    void quantise(int y, std::vector<Level>& levels) const {
        constexpr auto top = float(std::numeric_limits<Level>::max());
        const std::size_t count = channels.size();
        const float low = range.min;
        const auto scale = float(top / (double(range.max) - range.min));
        levels.resize(count * size().width);
        for (std::size_t channel = 0; channel < count; ++channel) {
            Level* out = levels.data() + channel;
            for (const float value : channels[channel].row(y)) {
                // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround is slow.
                *out = Level(int(std::clamp((value - low) * scale, 0.0F, top) + 0.5F));
                out += count;
            }
        }
    }
};

// It is for the device to notice a write that fails.
void writePng(QIODevice& file, const OutputRaster& raster);
void writeR16(QIODevice& file, const OutputRaster& raster);
void writeR32(QIODevice& file, const OutputRaster& raster);
/// One channel is written as equal red, green and blue, which every engine reads as full floats.
void writeExr(QIODevice& file, const OutputRaster& raster);
void writeGeoTiff(QIODevice& file, const OutputRaster& raster);

/// With the digits that give the same float back.
QString exactText(float value);

} // namespace khamsin
