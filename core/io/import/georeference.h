#pragma once

#include "core/io/import/raster.h"

class GDALDataset;
class OGRSpatialReference;

namespace khamsin {

/// Turns `raster` north up and gives it its spacing on the ground, if `dataset` says where it lies. `system` may be
/// null. Throws Error.
void georeference(Raster& raster, const MappedFile& file, GDALDataset& dataset, const OGRSpatialReference* system,
                  CellUnit unit);

} // namespace khamsin
