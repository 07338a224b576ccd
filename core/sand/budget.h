#pragma once

#include "core/desert/desert.h"
#include "core/grid/parallel.h"

#include <numeric>

namespace khamsin {

/// Adds `gain(x, y, depth)` to each sample of the sand, or takes what there is, and enters that in the budget.
template <class Gain>
void addSand(Desert& desert, const Gain& gain) {
    const MapGeometry map = desert.map();
    Grid& sand = desert.evolving(Layer::Sand);
    std::vector<double> given(map.size.height);
    std::vector<double> taken(map.size.height);
    forEachRow(map.size, [&](int y) {
        float* row = sand[y];
        for (int x = 0; x < map.size.width; ++x) {
            const float before = row[x];
            const float wanted = gain(x, y, before);
            if (wanted == 0)
                continue;
            row[x] = std::max(before + wanted, 0.0F);
            (wanted > 0 ? given : taken)[y] += std::abs(row[x] - before);
        }
    });
    desert.clock.sandIn += map.cell * map.cell * std::accumulate(given.begin(), given.end(), 0.0);
    desert.clock.sandOut += map.cell * map.cell * std::accumulate(taken.begin(), taken.end(), 0.0);
}

} // namespace khamsin
