#include "core/sand/troughs.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/model.h"

namespace khamsin {
namespace {

/// The least, or with `side` −1 the greatest, of the samples within `reach` each way.
Grid extremeAround(Grid values, int reach, float side, Edges edges) {
    for (const bool down : {false, true}) {
        const Grid source = values;
        forEachRow(source.size(), [&](int y) {
            for (int x = 0; x < source.width(); ++x) {
                float least = side * source[y][x];
                for (int i = -reach; i <= reach; ++i)
                    least = std::min(least, side * (down ? source[sampleAt(y + i, source.height(), edges)][x]
                                                         : source[y][sampleAt(x + i, source.width(), edges)]));
                values[y][x] = side * least;
            }
        });
    }
    return values;
}

} // namespace

Grid troughLevel(const Desert& desert) {
    constexpr int samplesInADune = 8;
    constexpr int reach = 6;
    const MapGeometry map = desert.map();
    const Grid& scales = desert.layer(Layer::DuneScale);
    const double size = std::max(desert.settings().dunes.size * (scales.empty() ? 1 : rangeOf(scales).max),
                                 model::smallestDune * map.cell);
    const GridSize coarse = coarserSize(map.size, size / map.cell / samplesInADune, map.edges);
    const Grid surface = mapped(std::plus<>(), resample(desert.layer(Layer::Bedrock), coarse, map.edges),
                                resample(desert.layer(Layer::Sand), coarse, map.edges));
    // An opening takes off whatever is narrower than its window, and leaves a long slope as it is.
    return blurred(extremeAround(extremeAround(surface, reach, 1, map.edges), reach, -1, map.edges), 2, map.edges);
}

} // namespace khamsin
