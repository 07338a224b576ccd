#pragma once

#include "core/grid/grid.h"

// Shapes sand that is put down all at once, as if it had settled there.
namespace khamsin {

/// Makes the sand's surface follow `smoothRock` rather than `rock`, as far as its depth allows.
void buryRockDetail(Grid& sand, const Grid& rock, const Grid& smoothRock);

/// Takes away all the sand that stands steeper than `reposeSlope`.
void trimToRepose(Grid& sand, const Grid& rock, const MapGeometry& map, float reposeSlope);

} // namespace khamsin
