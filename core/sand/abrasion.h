#pragma once

#include "core/desert/desert.h"
#include "core/support/angles.h"

namespace khamsin {

/// Adds to `due`, a coarse grid or nothing yet, the wear on open rock of hardness 0. `depth` is what that comes to
/// under `flatLoad` metres of moving sand.
void addWear(const Desert& desert, Grid& due, float depth, float flatLoad);

/// Cuts the wear that is due into the rock, under a wind along this unit vector.
void abrade(Desert& desert, const Grid& due, Vector2 wind);

/// Takes these depths off all the rock but that which never wears.
void wearRock(Desert& desert, const Grid& depths);

} // namespace khamsin
