#pragma once

#include "core/desert/desert.h"
#include "core/grid/region.h"

namespace khamsin {

/// For `region` of the map, the height that the keep-clear layer lets sand lie up to: cones of `slope` that stand on
/// the clear ground. Those above `top` are left out, and so is clear ground beyond the region.
Grid ceilingOfClearings(const Desert& desert, const Region& region, float slope, float top);

} // namespace khamsin
