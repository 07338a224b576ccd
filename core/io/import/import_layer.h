#pragma once

#include "core/desert/desert.h"
#include "core/io/import/interpret.h"

namespace khamsin {

/// Throws Error.
Import readImport(const QString& path, const LayerInfo& layer, const ImportOptions& options = {});

/// Whether fitting `size` to `map` keeps its proportions, to within a sample.
bool hasShapeOf(GridSize size, const MapGeometry& map);

/// What `map` is once the import is in it. Throws Error if a map cannot be so.
MapGeometry mapAfter(const Import& import, const MapGeometry& map, const ImportOptions& options);

/// What to tell the user about how the import is put on `map`. Throws as mapAfter() does.
QStringList placingNotes(const Import& import, const MapGeometry& map, const ImportOptions& options);

/// The layers that placeImport() changes.
std::vector<Layer> layersWrittenByImport(Layer layer, const ImportOptions& options);

/// Replaces the layer; sand also becomes the starting sand. If the map changes, the other layers are stretched over the
/// new one. Throws Error, and then has changed nothing.
void placeImport(Desert& desert, const Import& import, const ImportOptions& options);

} // namespace khamsin
