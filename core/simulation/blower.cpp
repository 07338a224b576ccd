#include "core/simulation/blower.h"

#include "core/sand/relief.h"

namespace khamsin {

Blower::Blower(const Desert& desert, const WindField& wind, Pyramid& pyramid, const Grid& duneCells, float rampSlope)
    : pyramid_(pyramid), prevailing_(downwind(wind.flat.from)), gustiness_(float(desert.settings().wind.gusts)),
      air_(steadyAir(wind, desert.settings().sand)), gusts_(pyramid, duneCells, prevailing_, desert.seed()),
      sizeSelection_(pyramid, duneCells, air_.direction, desert.layer(Layer::Bedrock), rampSlope),
      supply_({wind.map, desert.seed(), float(desert.settings().sand.supply), prevailing_, air_, duneCells,
               desert.layer(Layer::StartingSand)}),
      widen_(Filter::linear(pyramid.size(0), {wind.map.size.width, pyramid.size(0).height}, wind.map.edges)),
      wideDirection_{widen_(air_.direction.east), widen_(air_.direction.south)},
      blurs_(std::max(reliefLevels, sizeSelection_.levelCount())) {}

void Blower::survey(const Grid& envelope, Grid& wideSpeedUp) {
    pyramid_.blur(envelope, blurs_);
    Grid& speedUp = speedUpFromSurroundings(pyramid_, blurs_, sums_);
    sizeSelection_.addTo(speedUp, pyramid_, blurs_);
    widen_.apply(speedUp, wideSpeedUp);
}

Airflow Blower::airAt(std::int64_t step, const Grid& wideSpeedUp) {
    constexpr int stepsPerGust = 16;
    if (const std::int64_t due = step - step % stepsPerGust; std::exchange(gustStep_, due) != due) {
        gusts_.vary(air_.load, gustyLoad_, gustiness_, pyramid_, due);
        widen_.apply(gustyLoad_, wideLoad_);
        supply_.schedule(due);
    }
    return {wideDirection_.east, wideDirection_.south, wideLoad_, wideSpeedUp};
}

} // namespace khamsin
