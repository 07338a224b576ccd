#pragma once

#include "core/sand/steady_air.h"

namespace khamsin {

/// The desert upwind of an open map. The grids but `startingSand` are of any size.
struct Upwind {
    MapGeometry map;
    int seed;
    float supply; ///< The mean share of the wind's capacity that arrives.
    Vector2 prevailing;
    const SteadyAir& air;
    const Grid& duneCells;
    const Grid& startingSand; ///< May be empty.
};

/// The sand that the wind brings in across the open edges of a map.
class Supply {
public:
    explicit Supply(const Upwind& upwind);

    /// Works out what is arriving around this step, which carries this share of a full load.
    void schedule(std::int64_t step, float loadShare);
    /// Adds one step's worth to `moving`, and returns the sum of those depths.
    double blowIn(const Grid& sand, Grid& moving) const;

private:
    struct Inlet {
        int x;
        int y;
        float meanDepth; ///< Brought in a step.
        float fullDepth; ///< Of sand on the ground, at which no more is brought.
        float duneHeight;
        float along; ///< With `across`, the position in the wind's axes, in dunes.
        float across;
        float dunesPerStep;
        float depth = 0;
    };

    void addInlet(const Upwind& upwind, int x, int y, Vector2 inward);

    int seed_ = 0;
    std::vector<Inlet> inlets_;
};

} // namespace khamsin
