#pragma once

#include "core/grid/row_source.h"

namespace khamsin {

/// Rounds shares that add up to 1 to 8-bit levels that add up to 255, and deals them out to pictures of `each`
/// channels. Any channels left over in the last are 0.
std::vector<RowSource> weightMapsOf(const RowSource& shares, int each, const Progress& progress);

} // namespace khamsin
