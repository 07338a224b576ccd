#include "core/grid/pyramid.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"

#include <cmath>

namespace khamsin {

Pyramid::Pyramid(const MapGeometry& map, int coarseness)
    : map_(map), coarseness_(coarseness), sizes_{coarserSize(map.size, coarseness, map.edges)},
      fromMap_(Filter::linear(map.size, sizes_[0], map.edges)) {
    constexpr int fewestLevels = 3;
    constexpr int lastSide = 3;
    reductions_.push_back(Filter::gaussian(sizes_[0], sizes_[0], 1, map.edges));
    while (levelCount() < fewestLevels || std::max(sizes_.back().width, sizes_.back().height) > lastSide) {
        const GridSize finer = sizes_.back();
        sizes_.push_back(coarserSize(map.size, coarseness << levelCount(), map.edges));
        reductions_.push_back(Filter::gaussian(finer, sizes_.back(), 2, map.edges));
        enlargements_.push_back(Filter::linear(sizes_.back(), finer, map.edges));
    }
}

float Pyramid::levelOfCell(float cells) const {
    return std::log2(cells / float(coarseness_));
}

void Pyramid::blur(const Grid& fine, std::vector<Grid>& levels) {
    fromMap_.apply(fine, unblurred_);
    for (std::size_t level = 0; level < levels.size(); ++level)
        reductions_[level].apply(level == 0 ? unblurred_ : levels[level - 1], levels[level]);
}

Grid& Pyramid::collapse(int top, std::vector<Grid>& sums, const std::function<void(int, Grid&)>& add) const {
    sums.resize(top + 1);
    sums[top] = Grid(sizes_[top]);
    for (int level = top; level >= 0; --level) {
        if (level < top)
            enlargements_[level].apply(sums[level + 1], sums[level]);
        add(level, sums[level]);
    }
    return sums[0];
}

} // namespace khamsin
