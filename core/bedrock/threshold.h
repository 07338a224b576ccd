#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool thresholdTool();

} // namespace khamsin
