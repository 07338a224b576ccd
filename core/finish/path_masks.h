#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// The share of each sample that paths of this kind cover, on a grid of `size` over the map: roadways without their
/// shoulders, pads, and the floors of canyons and rivers.
Grid maskOf(const Desert& desert, EarthworkKind kind, GridSize size);

} // namespace khamsin
