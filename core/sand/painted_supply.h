#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// Brings the mean depth of sand towards what the sand-supply layer asks for, as far as it gets in this many steps, and
/// enters that in the budget. `duneCells` is the size of the dunes in cells, on a grid of any size.
void meetPaintedSupply(Desert& desert, const Grid& duneCells, double steps);

} // namespace khamsin
