#pragma once

#include "core/desert/desert.h"
#include "core/grid/slope.h"

namespace khamsin {

/// The side of the square of sand that rippleSlopes() covers, in metres.
constexpr double rippleTileMetres = 2;

/// The slopes of a tile of wind ripples, which lie square to the desert's drift.
VectorGrid rippleSlopes(const Desert& desert, GridSize size);

} // namespace khamsin
