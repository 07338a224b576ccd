#include "core/simulation/blower.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/relief.h"
#include "core/simulation/scales.h"

namespace khamsin {

Ground::Ground(const Desert& desert, double riderSize)
    : pyramid(desert.map(), WindField::coarseness),
      widen(Filter::linear(pyramid.size(0), {desert.map().size.width, pyramid.size(0).height}, desert.map().edges)),
      duneCells(khamsin::duneCells(desert, pyramid.size(0))),
      rampSlope(slopeOf(desert.settings().sand.repose * desert.settings().sand.ramp)), riders(float(riderSize)) {}

Blower::Blower(const Desert& desert, const WindField& wind, Ground& ground, Gusts& gusts)
    : ground_(ground), prevailing_(downwind(wind.flat.from)), gustiness_(float(desert.settings().wind.gusts)),
      air_(steadyAir(wind, desert.settings().sand)), gusts_(gusts),
      sizeSelection_(ground.pyramid, ground.duneCells, ground.riders, air_.direction, desert.layer(Layer::Bedrock),
                     ground.rampSlope),
      supply_({wind.map, desert.seed(), float(desert.settings().sand.supply), prevailing_, air_, ground.duneCells,
               desert.layer(Layer::StartingSand)}),
      eddies_(resample(desert.layer(Layer::Bedrock), ground.pyramid.size(0), wind.map.edges), wind,
              desert.settings().wind.significantHeight, ground.widen),
      wideDirection_{ground.widen(air_.direction.east), ground.widen(air_.direction.south)},
      wideHop_(air_.longestHop.empty() ? Grid() : ground.widen(air_.longestHop)),
      blurs_(std::max(reliefLevels, sizeSelection_.levelCount())) {
    if (desert.settings().sand.suspension > 0 && sandBlows(desert.settings()))
        suspension_.emplace(desert, wind);
}

void Blower::survey(const Grid& envelope, Grid& wideSpeedUp) {
    ground_.pyramid.blur(envelope, blurs_);
    Grid& speedUp = speedUpFromSurroundings(ground_.pyramid, blurs_, sums_);
    sizeSelection_.addTo(speedUp, ground_.pyramid, blurs_);
    ground_.widen.apply(speedUp, wideSpeedUp);
}

Airflow Blower::airAt(std::int64_t step, float loadShare, const Grid& wideSpeedUp) {
    constexpr int stepsPerGust = 16;
    if (const std::pair due(step - step % stepsPerGust, loadShare); std::exchange(gusted_, due) != due) {
        gusts_.vary(air_.load, gustyLoad_, gustiness_, ground_.pyramid, due.first);
        if (loadShare < 1)
            setEach(gustyLoad_, [=](float load) { return loadShare * load; }, gustyLoad_);
        ground_.widen.apply(gustyLoad_, wideLoad_);
        supply_.schedule(due.first, loadShare);
    }
    return {wideDirection_.east, wideDirection_.south, wideLoad_, wideSpeedUp, wideHop_, eddies_};
}

} // namespace khamsin
