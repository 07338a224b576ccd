// Moisture is the greatest of three things: what was there, as it dries; what water and springs feed; and what the air
// brings from those. At 1 the sand is soaked, which is a quarter water by weight.
#include "core/sand/moisture.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/shadow.h"
#include "core/support/durations.h"

namespace khamsin {
namespace {

constexpr float capillaryRise = 1.5F; // In metres.
constexpr float dampnessOfHumidAir = 0.05F;

/// The moisture that water and springs keep the ground at.
Grid fedMoisture(const Desert& desert) {
    Grid fed = desert.filled(Layer::Springs);
    if (const std::optional<double> level = desert.settings().water.level) {
        const auto wicked = [water = float(*level)](float spring, float rock, float sand) {
            const float near = std::clamp(1 - (rock - water + sand) / capillaryRise, 0.0F, 1.0F);
            return std::max(spring, near * near);
        };
        setEach(fed, wicked, fed, desert.layer(Layer::Bedrock), desert.layer(Layer::Sand));
    }
    return fed;
}

Grid humidityOver(const Grid& fed, const Desert& desert, double from) {
    const MapGeometry map = desert.map();
    const double reach = desert.settings().water.reach;
    const Grid sources = resample(fed, coarserSize(map.size, WindField::coarseness, map.edges), map.edges);
    // It falls off downwind just as a shadow does.
    const Grid plume = shadowEnvelope(sources, map, downwind(from), float(1 / reach));
    return blurred(plume, std::max(reach / 8 / map.cell / WindField::coarseness, 1.0), map.edges);
}

} // namespace

bool hasMoisture(const Desert& desert) {
    return desert.settings().water.level || !desert.layer(Layer::Springs).empty() ||
           !desert.layer(Layer::Moisture).empty();
}

Grid airHumidity(const Desert& desert, double from) {
    return humidityOver(fedMoisture(desert), desert, from);
}

void advanceMoisture(Desert& desert, double from, double seconds) {
    const Grid fed = fedMoisture(desert);
    const Grid humidity = resample(humidityOver(fed, desert, from), fed.size(), desert.map().edges);
    const auto kept = float(std::exp(-seconds / secondsInADay / desert.settings().water.drying));
    const auto advanced = [=](float moisture, float source, float air) {
        constexpr float dry = 1e-5F;
        const float wettest = std::max({kept * moisture, source, dampnessOfHumidAir * air * air});
        return wettest < dry ? 0 : wettest;
    };
    Grid& moisture = desert.evolving(Layer::Moisture);
    setEach(moisture, advanced, moisture, fed, humidity);
}

} // namespace khamsin
