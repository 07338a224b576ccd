#pragma once

#include "core/desert/desert.h"
#include "core/support/progress.h"

namespace khamsin {

struct RockAndSand {
    Grid rock;
    Grid sand;
};

/// The same ground at any size. Enlarged, its brinks are sharp, and no sand is made to stand past repose. Throws
/// Cancelled.
RockAndSand resizeGround(const Desert& desert, GridSize size, const Progress& progress = ignoreProgress);

} // namespace khamsin
