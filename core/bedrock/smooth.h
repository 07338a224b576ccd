#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool smoothTool();
Tool sharpenTool();

} // namespace khamsin
