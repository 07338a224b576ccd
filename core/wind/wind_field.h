#pragma once

#include "core/desert/desert.h"
#include "core/grid/slope.h"
#include "core/support/angles.h"

namespace khamsin {

/// One wind, near the ground.
struct WindField {
    static constexpr int coarseness = 4; ///< Map cells to one of its own.

    MapGeometry map;
    Wind flat;           ///< One of strongestWinds().
    VectorGrid relative; ///< As a multiple of that speed, so that a calm still has a direction.
    Grid wake{};         ///< See wakesBehind(); empty if there are no obstacles.

    /// In m/s, at a position in metres.
    Vector2 at(double x, double y) const;
};

/// In the order of prevailingWinds().
using WindFields = std::vector<WindField>;

/// The prevailing winds, as the rock, the water and the wind brush leave them.
WindFields steerWinds(const Desert& desert);

/// The layers that steerWinds() reads.
std::vector<Layer> windLayers(const Settings& settings);

} // namespace khamsin
