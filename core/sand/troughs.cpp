#include "core/sand/troughs.h"

#include "core/grid/extremes.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/model.h"

namespace khamsin {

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
    return blurred(highestAround(lowestAround(surface, reach, map.edges), reach, map.edges), 2, map.edges);
}

} // namespace khamsin
