#pragma once

#include "core/grid/region.h"

namespace khamsin {

/// How high and how creased the ground is in each square of a quadtree, for choosing levels of detail.
class Relief {
public:
    static constexpr int blockCells = 16; ///< The side of the smallest squares.

    struct Square {
        float low;
        float high;
        float bend; ///< The greatest second difference of the heights, in metres.
    };

    /// Catches up with the heights, which have changed only in the rows from `first` to before `end`.
    void update(const Grid& height, int first, int end);

    /// The side of the one square at level 0, in cells; each level halves it.
    int rootCells() const { return blockCells << (levels_.size() - 1); }
    /// The square must overlap the grid. Below the smallest, this is the block that holds it.
    Square at(int level, int x, int y) const;

private:
    struct Level {
        GridSize size;
        std::vector<Square> squares;
    };

    std::vector<Level> levels_; // The finest first.
};

} // namespace khamsin
