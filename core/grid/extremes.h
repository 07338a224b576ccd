#pragma once

#include "core/grid/grid.h"

namespace khamsin {

/// Each sample is the lowest, or the highest, of those within `reach` of it along both axes.
Grid lowestAround(const Grid& values, int reach, Edges edges);
Grid highestAround(const Grid& values, int reach, Edges edges);

} // namespace khamsin
