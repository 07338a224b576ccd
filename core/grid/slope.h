#pragma once

#include "core/grid/grid.h"

namespace khamsin {

/// A horizontal vector at each sample.
struct VectorGrid {
    Grid east;
    Grid south;
};

/// The gradient of heights in a grid of any size that covers `map`: central differences, one-sided at an open edge.
void measureSlopes(const Grid& heights, const MapGeometry& map, VectorGrid& slopes);

/// The length of that gradient: rise over run.
Grid steepnessOf(const Grid& heights, const MapGeometry& map);

} // namespace khamsin
