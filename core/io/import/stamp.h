#pragma once

#include "core/grid/grid.h"

#include <QString>

namespace khamsin {

/// A heightmap in a square .r32 file or in any image that Qt reads, scaled so that it runs from 0 to 1. Throws Error.
Grid readStamp(const QString& path);

} // namespace khamsin
