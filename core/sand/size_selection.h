#pragma once

#include "core/grid/pyramid.h"
#include "core/grid/slope.h"

namespace khamsin {

/// What brings dunes to their size and holds them there. The wind speeds up where it climbs a narrow blur of the
/// surface, which grows what that blur can see, and slows where it climbs a blur a quarter of a dune wide, which wears
/// down anything larger than a dune.
class SizeSelection {
public:
    /// `duneCells`, the size of dunes in cells, and `wind`, of unit vectors, are on level 0 of the pyramid. `riders` is
    /// dunes.riders.
    SizeSelection(Pyramid& pyramid, const Grid& duneCells, float riders, const VectorGrid& wind, const Grid& bedrock,
                  float rampSlope);

    /// How many levels of blur it reads.
    int levelCount() const { return int(levels_.size()); }

    /// Adds its part to `speedUp`, on level 0.
    void addTo(Grid& speedUp, const Pyramid& pyramid, const std::vector<Grid>& surface);

private:
    struct Level {
        Grid gain;       ///< What a unit slope along the wind adds to the speed-up; empty where that is nothing.
        Grid gentleGain; ///< The same, for no more of the slope than can carry smaller dunes.
        VectorGrid wind;
        Grid climb;
        VectorGrid slopes; ///< Working memory, as is `bend`.
        Grid bend;

        void measureClimb(const Grid& blur, const MapGeometry& map, bool sharpened);
    };

    const Grid& responseTo(const Pyramid& pyramid, const std::vector<Grid>& blurs);

    std::vector<Level> levels_;
    Grid rockResponse_;
    std::vector<Grid> sums_;
};

} // namespace khamsin
