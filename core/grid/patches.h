#pragma once

#include "core/grid/grid.h"

#include <functional>

namespace khamsin {

struct Sample {
    int x;
    int y;
};

/// Parts a grid into patches that are all positive or all not, joined through the sides of their samples, and calls
/// `visit` with each. It may change the samples that it is given.
void forEachPatch(const Grid& field, const std::function<void(std::span<const Sample>)>& visit);

} // namespace khamsin
