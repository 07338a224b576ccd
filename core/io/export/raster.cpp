#include "core/io/export/raster.h"

#include <limits>

namespace khamsin {
namespace {

template <class Number>
void convert(const float* values, int count, ValueRange range, Number* __restrict numbers) {
    if constexpr (std::is_integral_v<Number>) {
        constexpr auto top = float(std::numeric_limits<Number>::max());
        const auto scale = float(top / (double(range.max) - range.min));
        for (int x = 0; x < count; ++x)
            // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround is slow.
            numbers[x] = Number(int(std::min(std::max((values[x] - range.min) * scale, 0.0F), top) + 0.5F));
    } else {
        std::copy_n(values, count, numbers);
    }
}

template <int channels, class Number>
void interleave(const Number* apart, int width, Number* __restrict together) {
    for (int x = 0; x < width; ++x)
        for (int channel = 0; channel < channels; ++channel)
            together[x * channels + channel] = apart[channel * width + x];
}

} // namespace

template <class Number>
std::vector<Number> OutputRaster::numbers(int first, int end) const {
    const int width = source.size.width;
    const int count = width * source.channels;
    std::vector<Number> all(std::size_t(count) * (end - first));
    std::vector<Number> apart(source.channels > 1 ? count : 0);
    RowSet rows(width, source.channels);
    for (int y = first; y < end; ++y) {
        Number* together = &all[std::size_t(count) * (y - first)];
        source.read(y, rows);
        convert(rows[0], count, range, apart.empty() ? together : apart.data());
        if (source.channels == 3)
            interleave<3>(apart.data(), width, together);
        else if (source.channels == 4)
            interleave<4>(apart.data(), width, together);
    }
    return all;
}

template std::vector<quint8> OutputRaster::numbers(int, int) const;
template std::vector<quint16> OutputRaster::numbers(int, int) const;
template std::vector<float> OutputRaster::numbers(int, int) const;

QString exactText(float value) {
    return QString::number(value, 'g', std::numeric_limits<float>::max_digits10);
}

} // namespace khamsin
