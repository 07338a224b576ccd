#pragma once

#include "core/grid/grid.h"

namespace khamsin {

/// Fills the samples that are −32768, −32767, −9999, −99999, not numbers or vast, with a membrane that is stretched
/// over the ground around them. Returns how many there were. If they all were, they are left as NaN.
int fillVoids(Grid& values);

} // namespace khamsin
