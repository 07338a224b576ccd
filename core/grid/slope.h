#pragma once

#include "core/grid/row_source.h"

namespace khamsin {

/// A horizontal vector at each sample.
struct VectorGrid {
    Grid east;
    Grid south;
};

/// The gradient of heights in a grid of any size that covers `map`: central differences, one-sided at an open edge.
void measureSlopes(const Grid& heights, const MapGeometry& map, VectorGrid& slopes);

/// The same, eastward and southward. The heights must outlive it.
RowSource slopeRowsOf(const Grid& heights, const MapGeometry& map);

/// The length of that gradient: rise over run.
Grid steepnessOf(const Grid& heights, const MapGeometry& map);

} // namespace khamsin
