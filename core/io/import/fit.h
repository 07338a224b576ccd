#pragma once

#include "core/desert/layers.h"

namespace khamsin {

/// `values` at another size: never beyond their own range, and so never beyond the layer's limits.
Grid fitted(const Grid& values, Layer layer, GridSize size, Edges edges);

} // namespace khamsin
