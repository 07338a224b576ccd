#include "core/grid/extremes.h"

#include "core/grid/per_sample.h"
#include "core/grid/row_span.h"

namespace khamsin {
namespace {

template <class Pick>
Grid extremeAround(const Grid& values, int reach, Edges edges, const Pick& pick) {
    const int width = values.width();
    Grid result(values.size());
    forEachRow(values.size(), [&](int y) {
        float* row = result[y];
        std::copy_n(values[y], width, row);
        for (int i = -reach; i <= reach; ++i)
            setRow(row, width, pick, row, values[sampleAt(y + i, values.height(), edges)]);
        std::vector<float> columns(width + 2 * reach);
        cutOutOfRow(result.row(y), -reach, edges, columns);
        for (int i = 0; i <= 2 * reach; ++i)
            setRow(row, width, pick, row, columns.data() + i);
    });
    return result;
}

} // namespace

Grid lowestAround(const Grid& values, int reach, Edges edges) {
    return extremeAround(values, reach, edges, [](float a, float b) { return std::min(a, b); });
}

Grid highestAround(const Grid& values, int reach, Edges edges) {
    return extremeAround(values, reach, edges, [](float a, float b) { return std::max(a, b); });
}

} // namespace khamsin
