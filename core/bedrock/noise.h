#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool noiseTool();

} // namespace khamsin
