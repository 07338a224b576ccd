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
    // On cells of half a sigma; reducing and enlarging supply the rest of the blur.
    constexpr double coarseSigma = 1.87;
    const GridSize coarse = coarserSize(source.size(), sigma / 2, edges);
    const Grid blur = Filter::gaussian(coarse, coarse, coarseSigma, edges)(resample(source, coarse, edges));
    return Filter::spline(coarse, source.size(), edges)(blur);
}

} // namespace khamsin
