#pragma once

#include "core/grid/grid.h"
#include "core/grid/parallel.h"

namespace khamsin {

/// Sets each sample of `result` to `function` of the same sample in each of `sources`, which may include `result`.
template <class Function, class... Grids>
void setEach(Grid& result, const Function& function, const Grids&... sources) {
    const int width = result.width();
    // A copy of the function, so that the compiler need not fear that a store changes what it captured.
    const auto setRow = [width](Function local, float* out, const auto*... rows) {
        for (int x = 0; x < width; ++x)
            out[x] = local(rows[x]...);
    };
    forEachRow(result.size(), [&](int y) { setRow(function, result[y], sources[y]...); });
}

/// A new grid holding `function` of the same sample in each of the sources.
template <class Function, class... Grids>
Grid mapped(const Function& function, const Grid& first, const Grids&... others) {
    Grid result(first.size());
    setEach(result, function, first, others...);
    return result;
}

} // namespace khamsin
