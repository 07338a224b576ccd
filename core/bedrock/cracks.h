#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool cracksTool();

} // namespace khamsin
