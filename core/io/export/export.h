#pragma once

#include "core/io/export/target.h"
#include "core/support/progress.h"

namespace khamsin {

/// Writes the file or folder, and returns what to tell the user about it. If it throws, Error or Cancelled, all that
/// was there is as it was. It checks in with `progress` for the last time, at 1, just before it replaces anything.
QStringList exportDesert(const Desert& desert, const ExportTarget& target, const Viewpoint& view = {},
                         const Progress& progress = ignoreProgress);

} // namespace khamsin
