#include "editor/viewport/snapshot.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/simulation/scales.h"
#include "editor/viewport/lighting.h"

namespace khamsin {

float Snapshot::foot() const {
    // In coarse steps, so that the block does not bob as troughs deepen.
    const double thickness = map.longestSide() / 60;
    return float(thickness * std::floor(heights.min / thickness - 0.5));
}

SnapshotPointer takeSnapshot(const Desert& desert, std::shared_ptr<const WindField> wind, const Sun& sun, int maxSide) {
    const MapGeometry map = desert.map();
    const double factor = map.longestSide() / map.cell / cellsSpanned(maxSide, map.edges);
    const GridSize reduced = coarserSize(map.size, std::max(factor, 1.0), map.edges);
    const GridSize size{std::min(reduced.width, maxSide), std::min(reduced.height, maxSide)};

    Grid sand = resample(desert.layer(Layer::Sand), size, map.edges);
    Grid height = resample(desert.layer(Layer::Bedrock), size, map.edges);
    setEach(height, std::plus<>(), height, sand);
    const ValueRange heights = rangeOf(height);
    QByteArray surface = lightSurface(height, sand, map, sun);
    return std::make_shared<const Snapshot>(Snapshot{map, desert.settings(), desert.clock, std::move(wind),
                                                     std::move(height), std::move(sand), heights, std::move(surface),
                                                     warningsAbout(desert)});
}

} // namespace khamsin
