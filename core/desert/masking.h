#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// How strongly tools act: the mask, closed wherever the ground is frozen. Empty if they act fully everywhere.
Grid opennessOf(const Desert& desert);

/// Takes `values` back towards the layer's own wherever that is under 1, and into the layer's limits.
void limitToMask(const Desert& desert, Layer layer, Grid& values);

/// How a tool hands in its result, as its last act.
void replaceThroughMask(Desert& desert, Layer layer, Grid values);

} // namespace khamsin
