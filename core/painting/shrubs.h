#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool shrubsTool();

} // namespace khamsin
