#pragma once

#include "core/desert/desert.h"
#include "core/support/progress.h"

namespace khamsin {

/// Grows dunes to their size by the fastest route; the clock advances by the steps that this stands for. If `progress`
/// stops it, it returns false and leaves the sand part of the way there. Throws Error, having changed nothing, when
/// there is no sand or the wind is too weak to move it.
bool growDunes(Desert& desert, const Progress& progress = ignoreProgress);

} // namespace khamsin
