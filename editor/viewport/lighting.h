#pragma once

#include "core/grid/grid.h"
#include "editor/viewport/view_settings.h"

#include <QByteArray>

namespace khamsin {

/// The top of the shadow that `height`, a grid of any size over `map`, casts.
Grid sunShadow(const Grid& height, const MapGeometry& map, const Sun& sun);

/// Snapshot::surface, for grids of any one size over `map`.
QByteArray lightSurface(const Grid& height, const Grid& sand, const Grid& shadow, const MapGeometry& map,
                        const Sun& sun);

} // namespace khamsin
