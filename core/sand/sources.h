#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// There are painted sources or sinks, or shores that give sand.
bool hasSources(const Desert& desert);

/// Gives and takes sand for this long, and enters it in the budget. The wind is from the compass bearing `from`.
void advanceSources(Desert& desert, double from, double seconds);

} // namespace khamsin
