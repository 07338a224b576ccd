#pragma once

#include "core/io/import/raster.h"

namespace khamsin {

/// In lower case, with no dot.
QStringList importSuffixes();

/// The keys of the import options that matter for a file of this name, even one that cannot be read without them.
QStringList optionsForName(const QString& path);

/// Reads a file as its extension says, and fills its voids. Throws Error.
Raster readRaster(const QString& path, const ReadOptions& options = {});

} // namespace khamsin
