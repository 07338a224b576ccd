#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool gravityTool();

} // namespace khamsin
