#pragma once

#include "core/desert/tool.h"
#include "core/painting/stroke.h"

namespace khamsin {

const ParameterTable<Brush>& brushTable();

/// One whole stroke, along the parameter `path`.
Tool brushTool();

} // namespace khamsin
