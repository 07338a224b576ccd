#pragma once

#include "core/grid/geometry.h"

#include <span>

namespace khamsin {

/// Fills `part` from `row`, starting at `left`. Either end may lie beyond the row's.
inline void cutOutOfRow(std::span<const float> row, int left, Edges edges, std::span<float> part) {
    const auto width = int(row.size());
    const auto count = int(part.size());
    const int first = std::clamp(-left, 0, count);
    const int end = std::clamp(width - left, first, count);
    if (first < end)
        std::ranges::copy(row.subspan(left + first, end - first), part.begin() + first);
    for (const auto& [from, to] : {std::pair(0, first), std::pair(end, count)})
        for (int x = from; x < to; ++x)
            part[x] = row[sampleAt(left + x, width, edges)];
}

} // namespace khamsin
