#pragma once

#include "core/desert/tool.h"

namespace khamsin {

Tool terracesTool();

} // namespace khamsin
