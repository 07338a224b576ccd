#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool blowTool();

} // namespace khamsin
