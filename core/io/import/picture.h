#pragma once

#include "core/io/import/raster.h"

namespace khamsin {

/// A PNG or a JPEG, at full depth and with no gamma applied. Throws Error.
Raster readPicture(const MappedFile& file, const ReadOptions& options);

} // namespace khamsin
