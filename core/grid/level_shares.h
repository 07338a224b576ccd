#pragma once

#include "core/grid/pyramid.h"

namespace khamsin {

/// Makes the scale of a blur or a noise a field: shares each place between the two levels of a pyramid whose cells are
/// nearest to `cells`, a grid of lengths in map cells at the size of level 0. The result has a grid for each level up
/// to the last that has a share, empty for those with none. Lengths past the last level fade to no share at all.
std::vector<Grid> levelShares(const Pyramid& pyramid, const Grid& cells);

} // namespace khamsin
