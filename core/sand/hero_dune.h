#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool heroDuneTool();

} // namespace khamsin
