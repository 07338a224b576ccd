#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool faultTool();

} // namespace khamsin
