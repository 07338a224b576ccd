#pragma once

#include "core/grid/grid.h"

namespace khamsin {

/// For each sample, how many cells it lies outside the shape in which `field` is positive, to a fraction of a cell.
/// Inside it is at most 0, and true only next to the outline. With no shape, all are very far.
Grid distanceOutside(const Grid& field);

} // namespace khamsin
