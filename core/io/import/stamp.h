#pragma once

#include "core/grid/grid.h"

#include <QString>

namespace khamsin {

/// A heightmap in any file that can be imported, scaled so that it runs from 0 to 1. Throws Error.
Grid readStamp(const QString& path);

} // namespace khamsin
