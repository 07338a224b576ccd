#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool sandTool();

} // namespace khamsin
