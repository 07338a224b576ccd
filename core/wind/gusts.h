#pragma once

#include "core/grid/pyramid.h"
#include "core/support/angles.h"

namespace khamsin {

/// Streaks of stronger and weaker wind that come and go, and surges over the whole map. They are what bends and forks
/// crests, so their size and lifetime follow those of the dunes beneath.
class Gusts {
public:
    /// `duneCells` is the size of dunes in cells, on level 0 of the pyramid; `wind` is the prevailing unit vector.
    Gusts(const Pyramid& pyramid, const Grid& duneCells, Vector2 wind, int seed);

    /// Sets `gusty` to `steady` times a smooth factor between 0 and 2, whose mean is 1 and which depends only on the
    /// step. Both are on level 0, and `strength` is wind.gusts.
    void vary(const Grid& steady, Grid& gusty, float strength, const Pyramid& pyramid, std::int64_t step);

private:
    /// The gusts of one level, as they fade from one random draw to the next.
    struct Scale {
        Grid strength;
        std::int64_t draw = -2;
        Grid fading{};
        Grid rising{};
    };

    /// A field with a mean of 0 and a spread of about 1.
    const Grid& streaksAt(const Pyramid& pyramid, std::int64_t step);
    Grid drawStreaks(const Pyramid& pyramid, int level, std::int64_t draw) const;

    Vector2 wind_;
    int seed_ = 0;
    std::vector<Scale> scales_;
    std::vector<Grid> sums_;
};

} // namespace khamsin
