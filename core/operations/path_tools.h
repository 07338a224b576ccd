#pragma once

#include "core/desert/tool.h"

namespace khamsin {

/// One for each kind of path, which adds one or changes one; and one that removes them.
std::vector<Tool> pathTools();

} // namespace khamsin
