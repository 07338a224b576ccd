#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool scatterTool();

} // namespace khamsin
