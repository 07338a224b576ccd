#pragma once

#include "core/grid/parallel.h"
#include "core/support/easing.h"

#include <QByteArray>

#include <cstdint>

namespace khamsin {

/// Four values from 0 to 1, as an RGBA8 texture holds them.
inline std::uint32_t texelOf(float red, float green, float blue, float alpha) {
    const auto byte = [](float value) { return std::uint32_t(int(255.99F * saturated(value))); };
    return byte(red) | byte(green) << 8 | byte(blue) << 16 | byte(alpha) << 24;
}

/// Squeezes any value between −1 and 1, and keeps the most precision below `half`.
inline float squeezed(float value, float half) {
    return value / (std::abs(value) + half);
}

/// Sets the rows from `first` to before `end` of a texture to `function` of the same sample in each of the grids.
template <class Function, class... Grids>
void setTexels(QByteArray& texture, GridSize size, int first, int end, const Function& function,
               const Grids&... rowsOf) {
    texture.resize(qsizetype(sizeof(std::uint32_t)) * size.samples());
    auto* const texels = reinterpret_cast<std::uint32_t*>(texture.data());
    const auto setRow = [width = size.width](Function local, std::uint32_t* out, const auto*... rows) {
        for (int x = 0; x < width; ++x)
            out[x] = local(rows[x]...);
    };
    forEachRow({size.width, end - first}, [&](int i) {
        const int y = sampleAt(first + i, size.height, Edges::Wrap);
        setRow(function, texels + std::ptrdiff_t(y) * size.width, rowsOf[y]...);
    });
}

template <class Function, class First, class... Grids>
QByteArray texelsOf(const Function& function, const First& first, const Grids&... others) {
    QByteArray texture;
    setTexels(texture, first.size(), 0, first.height(), function, first, others...);
    return texture;
}

} // namespace khamsin
