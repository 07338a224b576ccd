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

Grid resampleSmoothly(const Grid& source, GridSize size, Edges edges) {
    const bool enlarges = size.samples() > source.size().samples();
    return enlarges ? Filter::cubic(source.size(), size, edges)(source) : resample(source, size, edges);
}

Grid blurred(const Grid& source, double sigma, Edges edges) {
    constexpr double widestDirect = 3;
    if (std::min(source.width(), source.height()) < 2)
        return source;
    if (sigma <= widestDirect)
        return Filter::gaussian(source.size(), source.size(), sigma, edges)(source);
    // On cells of at most half a sigma. Reducing and enlarging supply some of the blur: a variance of half a cell².
    const GridSize coarse = coarserSize(source.size(), sigma / 2, edges);
    const auto restOfBlur = [&](int samples, int coarseSamples) {
        const double cells = sigma * cellsSpanned(coarseSamples, edges) / cellsSpanned(samples, edges);
        // Far wider than the grid, it is level anyway.
        return std::min(std::sqrt(cells * cells - 0.5), 100.0 * coarseSamples);
    };
    const Filter rest = Filter::gaussian(coarse, coarse, restOfBlur(source.width(), coarse.width),
                                         restOfBlur(source.height(), coarse.height), edges);
    const Grid blur = rest(resample(source, coarse, edges));
    return Filter::spline(coarse, source.size(), edges)(blur);
}

} // namespace khamsin
