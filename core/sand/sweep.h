#pragma once

#include "core/sand/eddies.h"
#include "core/sand/ground_cover.h"

namespace khamsin {

/// What the air does to the sand. Each grid has the map's width but fewer rows, between which the sweep interpolates.
struct Airflow {
    const Grid& east; ///< With `south`, the wind's unit vector, or zero in a calm.
    const Grid& south;
    const Grid& load;       ///< The depth of sand that the wind can hold over flat ground.
    const Grid& speedUp;    ///< The part of the speed-up that comes from farther away than the next cell.
    const Grid& longestHop; ///< In cells. Empty where every hop is shorter than the saturation length.
    const Eddies& eddies;
};

/// All that one step of the sand reads and writes. Lengths are in metres.
struct SandBed {
    MapGeometry map;
    float reposeSlope;
    float rampSlope;
    float creeping; ///< The share of the moving sand that does not hop.
    float datum;    ///< Subtracted from the rock, so that a high plateau loses no precision.
    const Grid& bedrock;
    Grid& sand;
    Grid& moving;
    Grid& envelope;           ///< The top of the wind shadow, above the datum.
    const GroundCover* cover; ///< Null where all the sand is dry and bare.
};

/// The rows that one thread works in, kept between steps.
struct SweepBand {
    int first = 0;
    int end = 0;
    Grid halo; ///< The sand, moving sand and envelope of the two rows beyond each end, from before the step.
    Grid scratch;
    std::vector<double> lost; ///< By each of its rows, over open edges.
};

/// Takes one step of shadow, exchange and transport in place, reading and writing each layer once.
class SandSweep {
public:
    /// Returns the sum of the depths that have left over open edges.
    double step(const SandBed& bed, const Airflow& air);

private:
    std::vector<SweepBand> bands_;
};

} // namespace khamsin
