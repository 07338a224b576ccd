#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool strataTool();

} // namespace khamsin
