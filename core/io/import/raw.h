#pragma once

#include "core/io/import/raster.h"

namespace khamsin {

/// Samples with no header. Throws Error.
Raster readRaw(const MappedFile& file, const ReadOptions& options);

} // namespace khamsin
