#pragma once

#include "core/grid/pyramid.h"

namespace khamsin {

/// How many levels of blur make up a cell's surroundings.
constexpr int reliefLevels = 2;

/// The speed-up on level 0, less the sweep's own terms: 1 − gain × the height of the surroundings. The sweep adds
/// gain × the cell's height, so that the wind is faster on whatever stands out. `sums` is working memory.
Grid& speedUpFromSurroundings(const Pyramid& pyramid, const std::vector<Grid>& surface, std::vector<Grid>& sums);

} // namespace khamsin
