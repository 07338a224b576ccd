#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool trackTool();

} // namespace khamsin
