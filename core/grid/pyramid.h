#pragma once

#include "core/grid/filter.h"

#include <functional>

namespace khamsin {

/// Blurs of a map at scales that double, each on a grid just fine enough for it.
class Pyramid {
public:
    /// The cells of level 0 are `coarseness` times the map's. The last level is a few samples across.
    Pyramid(const MapGeometry& map, int coarseness);

    const MapGeometry& map() const { return map_; }
    int levelCount() const { return int(sizes_.size()); }
    GridSize size(int level) const { return sizes_[level]; }
    /// The level, with a fraction, whose cells are `cells` of the map's.
    float levelOfCell(float cells) const;

    /// Fills as many levels as `levels` has with blurs of `fine`, whose sigma is about 1.15 of that level's cells.
    void blur(const Grid& fine, std::vector<Grid>& levels);

    /// Sums terms from level `top` down, and returns the sum at level 0. `add` adds a level's term to the running sum,
    /// which has that level's size. `sums` is working memory to keep between calls.
    Grid& collapse(int top, std::vector<Grid>& sums, const std::function<void(int level, Grid& sum)>& add) const;

private:
    MapGeometry map_;
    int coarseness_ = 1;
    std::vector<GridSize> sizes_;
    Filter fromMap_;
    Grid unblurred_;
    std::vector<Filter> reductions_;   // Into each level.
    std::vector<Filter> enlargements_; // Into each level but the last.
};

} // namespace khamsin
