#include "core/finish/clearings.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/settle.h"

namespace khamsin {

Grid ceilingOfClearings(const Desert& desert, const Region& region, float slope, float top) {
    const MapGeometry map = desert.map();
    const Grid rock = cutOut(desert.layer(Layer::Bedrock), region, map.edges);
    Grid depth = cutOut(desert.layer(Layer::KeepClear), region, map.edges);
    // Each notch in the border would run up the slope as a groove, so the slope is cut back to a blur of itself.
    const double softening = std::max(0.06 * desert.settings().dunes.size, 1.5 * map.cell);
    const auto cutBack = float(0.35 * softening * slope);
    top += cutBack;
    // A soft edge lets the sand in by degrees, so that the border does not follow the grid's steps.
    setEach(
        depth,
        [top, thin = float(0.1 * desert.settings().dunes.size)](float clear, float ground) {
            return std::max(std::min(thin * (0.5F - clear) / std::max(clear, 1e-9F), top - ground), 0.0F);
        },
        depth, rock);
    const Edges edges = region.size == map.size ? map.edges : Edges::Open;
    trimToRepose(depth, rock, {region.size, map.cell, edges}, slope);
    setEach(depth, std::plus<>(), depth, rock);
    setEach(
        depth, [cutBack](float sharp, float soft) { return std::min(sharp, soft - cutBack); }, depth,
        blurred(depth, softening / map.cell, edges));
    return depth;
}

} // namespace khamsin
