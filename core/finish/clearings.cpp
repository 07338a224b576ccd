#include "core/finish/clearings.h"

#include "core/grid/per_sample.h"
#include "core/sand/settle.h"

namespace khamsin {

Grid ceilingOfClearings(const Desert& desert, const Region& region, float slope, float top) {
    const MapGeometry map = desert.map();
    const Grid rock = cutOut(desert.layer(Layer::Bedrock), region, map.edges);
    Grid depth = cutOut(desert.layer(Layer::KeepClear), region, map.edges);
    // A soft edge lets the sand in by degrees, so that the border does not follow the grid's steps.
    setEach(
        depth,
        [top, thin = float(0.1 * desert.settings().dunes.size)](float clear, float ground) {
            return std::max(std::min(thin * (0.5F - clear) / std::max(clear, 1e-9F), top - ground), 0.0F);
        },
        depth, rock);
    trimToRepose(depth, rock, {region.size, map.cell, region.size == map.size ? map.edges : Edges::Open}, slope);
    setEach(depth, std::plus<>(), depth, rock);
    return depth;
}

} // namespace khamsin
