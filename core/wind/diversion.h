#pragma once

#include "core/grid/slope.h"

#include <optional>

namespace khamsin {

/// What obstacles add to a wind of unit speed, which is linear in that wind. The grids cover the map, coarsely.
struct Diversion {
    VectorGrid ofEastward;
    VectorGrid ofSouthward;
    Grid blocked; ///< The share of the air that each place blocks.
};

/// Around ground that stands `significantHeight` above its surroundings, and blocks the share `blocking`, under 1, of
/// the air. Rock under `floor` counts as that high. Nothing if there is no such ground.
std::optional<Diversion> divertAround(const Grid& rock, float floor, const MapGeometry& map, double significantHeight,
                                      double blocking);

} // namespace khamsin
