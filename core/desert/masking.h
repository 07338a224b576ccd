#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// Takes `values` back towards the layer's own wherever the mask is under 1, and into the layer's limits.
void limitToMask(const Desert& desert, Layer layer, Grid& values);

/// How a tool hands in its result, as its last act.
void replaceThroughMask(Desert& desert, Layer layer, Grid values);

} // namespace khamsin
