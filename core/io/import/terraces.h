#pragma once

#include "core/grid/grid.h"

namespace khamsin {

/// A smooth surface that whole-numbered `levels` could have been rounded from: no sample moves by more than a half.
Grid withoutTerraces(const Grid& levels);

} // namespace khamsin
