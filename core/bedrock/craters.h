#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool cratersTool();

} // namespace khamsin
