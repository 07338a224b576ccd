#pragma once

#include "core/grid/grid.h"
#include "editor/viewport/view_settings.h"

#include <QByteArray>

namespace khamsin {

/// Snapshot::surface, for grids of any one size over `map`.
QByteArray lightSurface(const Grid& height, const Grid& sand, const MapGeometry& map, const Sun& sun);

} // namespace khamsin
