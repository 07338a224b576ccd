#pragma once

#include "core/io/import/gdal_file.h"

namespace khamsin {

/// Turns `raster` north up and gives it its spacing on the ground, if `gdal` says where it lies. `system` may be
/// null. Throws Error.
void georeference(Raster& raster, const MappedFile& file, const GdalFile& gdal, OGRSpatialReferenceH system,
                  CellUnit unit);

} // namespace khamsin
