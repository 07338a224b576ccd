#pragma once

#include "core/desert/settings.h"
#include "core/grid/slope.h"
#include "core/support/angles.h"

namespace khamsin {

/// The wind near the ground.
struct WindField {
    static constexpr int coarseness = 4; ///< Map cells to one of its own.

    MapGeometry map;
    double speed = 0;    ///< Over flat land, in m/s.
    VectorGrid relative; ///< As a multiple of `speed`, so that a calm still has a direction. Never zero.

    /// In m/s, at a position in metres.
    Vector2 at(double x, double y) const;
};

/// The prevailing wind, pushed downhill by the large-scale slope of the rock.
WindField steerWind(const Grid& bedrock, const MapGeometry& map, const WindSettings& wind);

} // namespace khamsin
