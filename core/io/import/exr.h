#pragma once

#include "core/io/import/raster.h"

namespace khamsin {

/// The channel Y or R of an OpenEXR file, or else its only one that is not alpha. Throws Error.
Raster readExr(const MappedFile& file, const ReadOptions& options);

} // namespace khamsin
