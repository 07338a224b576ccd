#pragma once

#include "core/finish/course.h"
#include "core/io/export/layout.h"
#include "core/support/progress.h"

namespace khamsin {

constexpr const char* importSettingsName = "import-settings.json";

/// Writes all that the target's engine needs, and returns the levels of the heights. Throws Error or Cancelled.
ValueRange writeEngineFolder(const Desert& desert, const std::vector<Course>& courses, const ExportTarget& target,
                             const Layout& layout, const Viewpoint& view, const Progress& progress);

} // namespace khamsin
