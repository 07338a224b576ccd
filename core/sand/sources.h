#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// There are painted sources or sinks, or shores that give sand.
bool hasSources(const Desert& desert);

/// Gives and takes sand for this long, and enters it in the budget. Shores need the airHumidity().
void advanceSources(Desert& desert, const Grid& humidity, double seconds);

} // namespace khamsin
