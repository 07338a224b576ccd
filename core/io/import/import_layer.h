#pragma once

#include "core/desert/desert.h"

#include <optional>

namespace khamsin {

/// Reads a .r32 file that is of the `expected` size or else square, and checks that `layer` can hold its values.
/// Throws Error.
Grid readHeightmap(const QString& path, const LayerInfo& layer, std::optional<GridSize> expected);

/// The layers that importLayer() changes.
std::vector<Layer> layersWrittenByImport(Layer layer);

/// Replaces a layer with a file, stretched over the map; sand also becomes the starting sand. Returns a note for the
/// user if the file had to be resampled. Throws Error, and then has changed nothing.
QString importLayer(Desert& desert, const QString& path, Layer layer);

} // namespace khamsin
