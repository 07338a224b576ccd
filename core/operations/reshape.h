#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool resampleTool();
Tool cropTool();
Tool rescaleTool();

} // namespace khamsin
