#pragma once

#include "core/grid/grid.h"
#include "core/support/angles.h"

namespace khamsin {

/// The top of the shadow that `heights`, a grid of any size over `map`, casts in wind or light that travels along the
/// unit vector `along` and falls at `slope`. It is the ground's own height where there is no shadow.
Grid shadowEnvelope(Grid heights, const MapGeometry& map, Vector2 along, float slope);

} // namespace khamsin
