#pragma once

#include "core/desert/desert.h"
#include "core/grid/region.h"

namespace khamsin {

/// Digs the crater of something that strikes the sand with this many joules, and heaps what it digs into a rim. Returns
/// the samples that it has changed.
Region digCrater(Desert& desert, Point at, double energy);

} // namespace khamsin
