#pragma once

#include "core/grid/grid.h"
#include "core/grid/parallel.h"

#include <array>
#include <numeric>

namespace khamsin {

/// Sets each of `width` values to `function` of the same one in each of `rows`, which may include `out`. The function
/// is a copy, so that the compiler need not fear that a store changes what it captured.
template <class Function, class... Floats>
void setRow(float* out, int width, Function function, const Floats*... rows) {
    for (int x = 0; x < width; ++x)
        out[x] = function(rows[x]...);
}

/// Sets each sample of `result` to `function` of the same sample in each of `sources`, which may include `result`.
template <class Function, class... Grids>
void setEach(Grid& result, const Function& function, const Grids&... sources) {
    forEachRow(result.size(), [&](int y) { setRow(result[y], result.width(), function, sources[y]...); });
}

/// The sum of `function` over `width` values of each of `rows`.
template <class Function, class... Floats>
double sumAlong(int width, Function function, const Floats*... rows) {
    // Several sums abreast, since each addition waits for the last.
    constexpr int abreast = 8;
    std::array<double, abreast> parts{};
    int x = 0;
    for (; x + abreast <= width; x += abreast)
        for (int i = 0; i < abreast; ++i)
            parts[i] += function(rows[x + i]...);
    double sum = std::accumulate(parts.begin(), parts.end(), 0.0);
    for (; x < width; ++x)
        sum += function(rows[x]...);
    return sum;
}

/// The sum of `function` of the same sample in each of the sources: the same bits at any thread count.
template <class Function, class... Grids>
double sumEach(const Function& function, const Grid& first, const Grids&... others) {
    std::vector<double> sums(first.height());
    forEachRow(first.size(), [&](int y) { sums[y] = sumAlong(first.width(), function, first[y], others[y]...); });
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

/// The rows of a grid, or rows of zeros while it is empty.
class RowsOrZeros {
public:
    RowsOrZeros(const Grid& grid, int width) : grid_(grid), zeros_({width, 1}) {}

    const float* operator[](int y) const { return grid_.empty() ? zeros_[0] : grid_[y]; }

private:
    const Grid& grid_;
    Grid zeros_;
};

/// A new grid holding `function` of the same sample in each of the sources.
template <class Function, class... Grids>
Grid mapped(const Function& function, const Grid& first, const Grids&... others) {
    Grid result(first.size());
    setEach(result, function, first, others...);
    return result;
}

} // namespace khamsin
