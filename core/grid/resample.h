#pragma once

#include "core/grid/grid.h"

namespace khamsin {

/// The same ground at another size: bilinear when enlarging, and averaged when reducing.
Grid resample(const Grid& source, GridSize size, Edges edges);

/// The size of a grid over the same ground whose cells are at most `factor` times as large.
GridSize coarserSize(GridSize size, double factor, Edges edges);

} // namespace khamsin
