#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool contrastTool();

} // namespace khamsin
