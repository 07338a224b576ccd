#pragma once

#include <cstdint>

namespace khamsin {

/// A stack of level beds, each about 1 thick, without end upwards or downwards.
struct Beds {
    /// Where a level lies in its bed.
    struct Place {
        std::int64_t bed;
        float share; ///< From 0 at the bed's bottom to 1 at its top.
        float thickness;
    };

    double variation; ///< At 0 all are equally thick, and at 1 some are very thin.
    int seed;

    Place placeOf(double level) const;
};

/// Makes an even slope into a bench and then a cliff: the share of a step's height at a share of its run. At a
/// `steepness` of 0 that is the same share, and at 1 the cliff is nearly sheer.
float benchAndCliff(float share, float steepness);

} // namespace khamsin
