#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// The height of the ground between the dunes: a smooth surface under them, on a coarse grid that covers the map.
Grid troughLevel(const Desert& desert);

} // namespace khamsin
