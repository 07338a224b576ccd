#include "core/grid/resample.h"

#include "core/grid/filter.h"

#include <cmath>

namespace khamsin {

Grid resample(const Grid& source, GridSize size, Edges edges) {
    return source.size() == size ? source : Filter::linear(source.size(), size, edges)(source);
}

GridSize coarserSize(GridSize size, double factor, Edges edges) {
    const auto side = [&](int samples) {
        const int cells = static_cast<int>(std::ceil(cellsSpanned(samples, edges) / factor));
        return std::max(2, edges == Edges::Wrap ? cells : cells + 1);
    };
    return {side(size.width), side(size.height)};
}

} // namespace khamsin
