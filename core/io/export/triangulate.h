#pragma once

#include "core/grid/grid.h"

namespace khamsin {

/// A corner of a triangle: a column and a row, which on a wrapping map may be one past the last.
struct Corner {
    int x;
    int y;
};

/// The size, no coarser than `size`, that triangulate() can thin out.
GridSize sizeToThin(GridSize size, Edges edges);

/// Three corners a triangle, anticlockwise from above: two triangles a cell if `most` allows that, and otherwise as
/// many as it does, where the ground bends. Then `heights` must be of a sizeToThin().
std::vector<Corner> triangulate(const Grid& heights, Edges edges, int most);

} // namespace khamsin
