#pragma once

#include "core/io/import/raster.h"

namespace khamsin {

// Both throw Error.

Raster readTiff(const MappedFile& file, const ReadOptions& options);
/// An SRTM tile, whose name says where it lies.
Raster readHgt(const MappedFile& file, const ReadOptions& options);

} // namespace khamsin
