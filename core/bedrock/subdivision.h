#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool subdivisionTool();
Tool subdivision2Tool();

} // namespace khamsin
