#pragma once

#include "core/grid/grid.h"

namespace khamsin {

/// The share of an even sky's light that level ground would get at each sample: 1 in the open. `heights` is a grid of
/// any size over `map`.
Grid skylightOn(const Grid& heights, const MapGeometry& map);

} // namespace khamsin
