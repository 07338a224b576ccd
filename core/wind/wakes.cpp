#include "core/wind/wakes.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/shadow.h"

namespace khamsin {

Grid wakesBehind(const Grid& blocked, const MapGeometry& map, Vector2 wind, double significantHeight) {
    constexpr double length = 16; // In significant heights, as is the next.
    constexpr double softness = 0.8;
    const double cell = map.widthMetres() / cellsSpanned(blocked.width(), map.edges);
    const Grid trail = shadowEnvelope(blocked, map, wind, float(rangeOf(blocked).max / (length * significantHeight)));
    return blurred(mapped(std::minus<>(), trail, blocked), std::max(softness * significantHeight / cell, 1.0),
                   map.edges);
}

} // namespace khamsin
