#pragma once

#include "core/grid/grid.h"
#include "core/support/angles.h"

namespace khamsin {

/// How deep each place lies in the wake of an obstacle, from 0 to 1, in a wind along the unit vector `wind`. `blocked`
/// is as in Diversion.
Grid wakesBehind(const Grid& blocked, const MapGeometry& map, Vector2 wind, double significantHeight);

} // namespace khamsin
