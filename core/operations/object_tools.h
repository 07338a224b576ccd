#pragma once

#include "core/desert/tool.h"

namespace khamsin {

/// `object` places one or changes one, `scatter` places many, and `remove-object` takes one away.
std::vector<Tool> objectTools();

/// The values of `object` that describe it as it is.
ParameterValues valuesOf(const Prop& prop);

} // namespace khamsin
