#pragma once

#include "core/io/import/raster.h"

namespace khamsin {

/// An ESRI ASCII grid, in the coordinate system of the .prj file with the same stem, if there is one. Throws Error.
Raster readAsc(const MappedFile& file, const ReadOptions& options);

} // namespace khamsin
