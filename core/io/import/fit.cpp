#include "core/io/import/fit.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"

namespace khamsin {

Grid fitted(const Grid& values, Layer layer, GridSize size, Edges edges) {
    if (values.size() == size)
        return values;
    // Only rock shows the creases of a linear enlargement.
    const bool smooth = layer == Layer::Bedrock && size.width >= values.width() && size.height >= values.height();
    Grid result = smooth ? resampleSmoothly(values, size, edges) : resample(values, size, edges);
    setEach(result, [range = rangeOf(values)](float value) { return std::clamp(value, range.min, range.max); }, result);
    return result;
}

} // namespace khamsin
