#pragma once

#include "core/desert/desert.h"

// The format is set out in docs/project-format.md.
namespace khamsin {

constexpr const char* projectSuffix = "khamsin";

/// Replaces the file atomically. Throws Error, and then any old file is as it was.
void saveProject(const Desert& desert, const QString& path);

/// Throws Error for a file that is missing, damaged, not a project or from a newer version.
Desert loadProject(const QString& path);

} // namespace khamsin
