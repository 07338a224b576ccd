#pragma once

#include "core/grid/grid.h"
#include "core/support/progress.h"

namespace khamsin {

struct Rainfall {
    std::int64_t drops;
    float weight;   ///< How much each drop counts.
    float capacity; ///< Scales what a drop can carry.
    float softness; ///< Scales how fast it takes rock up.
    std::int64_t seed;
};

/// Lets rain run over `heights`, which cover `map`, and returns how much they change. `freedom`, from 0 to 1, scales
/// all change at a sample, and `hardness` resists only wear. The result has the same bits at any thread count. Throws
/// Cancelled.
Grid changeUnderRain(const Grid& heights, const Grid& freedom, const Grid& hardness, const MapGeometry& map,
                     const Rainfall& rain, const Progress& progress);

} // namespace khamsin
