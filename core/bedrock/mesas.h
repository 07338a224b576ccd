#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool mesasTool();

} // namespace khamsin
