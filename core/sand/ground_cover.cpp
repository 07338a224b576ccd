#include "core/sand/ground_cover.h"

#include "core/grid/per_sample.h"
#include "core/sand/flux_law.h"
#include "core/sand/moisture.h"
#include "core/sand/plants.h"

namespace khamsin {

void GroundCover::measure(const Desert& desert, const Wind& wind) {
    const MapGeometry map = desert.map();
    const Grid& moisture = desert.layer(Layer::Moisture);
    const Grid plants = desert.layer(Layer::Vegetation).empty() ? Grid() : shelterOfPlants(desert, wind.from);
    const float dryRise = slopeOf(desert.settings().sand.repose) * float(map.cell);
    if (lift.size() != map.size)
        lift = reposeRise = Grid(map.size);
    const auto amongPlants = [](float cover) { return liftAmongPlants(cover); };
    if (moisture.empty()) {
        setEach(lift, amongPlants, plants);
        setEach(reposeRise, [=] { return dryRise; });
        return;
    }
    const auto overThreshold = float(std::max(wind.speed / FluxLaw(desert.settings().sand).threshold(), 1.001));
    setEach(
        lift, [=](float wet) { return liftFromMoist(wet, overThreshold); }, moisture);
    setEach(
        reposeRise, [=](float wet) { return dryRise * reposeOfMoist(wet); }, moisture);
    if (!plants.empty())
        setEach(
            lift, [=](float left, float cover) { return left * amongPlants(cover); }, lift, plants);
}

} // namespace khamsin
