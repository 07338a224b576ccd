#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool rainTool();

} // namespace khamsin
