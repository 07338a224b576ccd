#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool maskTool();

} // namespace khamsin
