#include "core/sand/ground_cover.h"

#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/sand/flux_law.h"
#include "core/sand/moisture.h"
#include "core/sand/plants.h"

namespace khamsin {

void GroundCover::measure(const Desert& desert, const Wind& wind) {
    const MapGeometry map = desert.map();
    const int width = map.size.width;
    if (lift.size() != map.size)
        lift = reposeRise = Grid(map.size);
    const auto overThreshold = float(std::max(wind.speed / FluxLaw(desert.settings().sand).threshold(), 1.001));
    const auto liftOf = [=](float wet, float cover, float shelter) {
        return liftFromMoist(wet, overThreshold) * liftAmongPlants(std::min(cover + shelter, 1.0F));
    };
    const auto riseOf = [dry = slopeOf(desert.settings().sand.repose) * float(map.cell)](float wet) {
        return dry * reposeOfMoist(wet);
    };
    const RowsOrZeros moisture(desert.layer(Layer::Moisture), width);
    const RowsOrZeros plants(desert.layer(Layer::Vegetation), width);
    const Grid behind = shelterBehindPlants(desert, wind.from);
    Filter::linear(behind.size(), map.size, map.edges).toRows(behind, [&](int y, float* shelter) {
        setRow(lift[y], width, liftOf, moisture[y], plants[y], shelter);
        setRow(reposeRise[y], width, riseOf, moisture[y]);
    });
}

} // namespace khamsin
