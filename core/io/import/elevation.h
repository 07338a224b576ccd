#pragma once

#include "core/io/import/raster.h"

namespace khamsin {

// The formats that GDAL reads. Each throws Error.

Raster readTiff(const MappedFile& file, const ReadOptions& options);
/// An ESRI grid, in the coordinate system of the .prj file with the same stem, if there is one.
Raster readAsc(const MappedFile& file, const ReadOptions& options);
/// An SRTM tile, whose name says where it lies.
Raster readHgt(const MappedFile& file, const ReadOptions& options);

} // namespace khamsin
