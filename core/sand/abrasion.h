#pragma once

#include "core/desert/desert.h"
#include "core/support/angles.h"

namespace khamsin {

/// Wears the rock under a wind along this unit vector. `depth` is what bare, level rock of hardness 0 loses under
/// `flatLoad` metres of moving sand.
void abrade(Desert& desert, Vector2 wind, float depth, float flatLoad);

/// Takes these depths off all the rock but that which never wears.
void wearRock(Desert& desert, const Grid& depths);

} // namespace khamsin
