#include "core/simulation/simulation.h"

#include "core/grid/per_sample.h"
#include "core/grid/shadow.h"
#include "core/sand/model.h"
#include "core/sand/relief.h"
#include "core/sand/size_selection.h"
#include "core/sand/steady_air.h"
#include "core/sand/supply.h"
#include "core/sand/sweep.h"
#include "core/simulation/scales.h"
#include "core/wind/gusts.h"

#include <tuple>

namespace khamsin {
namespace {

// Dunes move a fraction of a cell in this many steps, so what varies over several cells can wait that long.
constexpr int stepsPerSurvey = 8;
constexpr int stepsPerGust = 16;

/// All that a Stepper is made from, besides the wind.
auto stepperInputs(const Desert& desert) {
    return std::tuple(desert.settings(), desert.seed(), desert.revision(Layer::DuneScale),
                      desert.revision(Layer::StartingSand));
}

} // namespace

/// One step, in order, with all that stays the same from one edit to the next.
class Simulation::Stepper {
public:
    Stepper(const Desert& desert, const WindField& wind)
        : inputs_(stepperInputs(desert)), map_(desert.map()), prevailing_(downwind(desert.settings().wind.from)),
          rampSlope_(slopeOf(desert.settings().sand.repose * desert.settings().sand.ramp)),
          lowestRock_(rangeOf(desert.layer(Layer::Bedrock)).min), pyramid_(map_, WindField::coarseness),
          duneCells_(duneCells(desert, pyramid_.size(0))), air_(steadyAir(wind, desert.settings().sand)),
          gusts_(pyramid_, duneCells_, prevailing_, desert.seed()),
          sizeSelection_(pyramid_, duneCells_, air_.direction, desert.layer(Layer::Bedrock), rampSlope_),
          supply_({map_, desert.seed(), float(desert.settings().sand.supply), prevailing_, air_, duneCells_,
                   desert.layer(Layer::StartingSand)}),
          widen_(Filter::linear(pyramid_.size(0), {map_.size.width, pyramid_.size(0).height}, map_.edges)),
          wideDirection_{widen_(air_.direction.east), widen_(air_.direction.south)},
          blurs_(std::max(reliefLevels, sizeSelection_.levelCount())) {}

    bool suits(const Desert& desert) const { return inputs_ == stepperInputs(desert); }

    void step(Desert& desert) {
        const Settings& settings = desert.settings();
        const std::int64_t step = desert.clock.step;
        Grid& envelope = desert.carry()["envelope"];
        Grid& speedUp = desert.carry()["speed-up"];
        // A brush may move the lowest rock, from under an envelope that is kept.
        Grid& datum = desert.carry()["datum"];
        if (datum.empty() || envelope.size() != map_.size)
            datum = Grid({1, 1}, lowestRock_);
        Grid& sand = desert.evolving(Layer::Sand);
        Grid& moving = desert.evolving(Layer::MovingSand);
        const Grid& bedrock = desert.layer(Layer::Bedrock);

        if (const std::int64_t gustStep = step - step % stepsPerGust; gustStep != gustStep_)
            gust(gustStep, float(settings.wind.gusts));
        if (envelope.size() != map_.size) {
            // A step moves the shadow by one cell, too slow to start it off after an edit or a turn of the wind.
            const auto aboveDatum = [low = datum[0][0]](float rock, float depth) { return rock - low + depth; };
            envelope = mapped(aboveDatum, bedrock, sand);
            if (sandBlows(settings))
                envelope = shadowEnvelope(std::move(envelope), map_, prevailing_, model::shadowSlope);
        }
        if (step % stepsPerSurvey == 0 || speedUp.size() != wideLoad_.size())
            survey(envelope, speedUp);
        sweep_.step({map_, slopeOf(settings.sand.repose), rampSlope_, datum[0][0], bedrock, sand, moving, envelope},
                    {wideDirection_.east, wideDirection_.south, wideLoad_, speedUp});
        supply_.blowIn(sand, moving);
        desert.clock = {step + 1, desert.clock.seconds + secondsPerStep(settings, map_.cell)};
    }

private:
    void gust(std::int64_t step, float strength) {
        gustStep_ = step;
        gusts_.vary(air_.load, gustyLoad_, strength, pyramid_, step);
        widen_.apply(gustyLoad_, wideLoad_);
        supply_.schedule(step);
    }

    void survey(const Grid& envelope, Grid& wideSpeedUp) {
        pyramid_.blur(envelope, blurs_);
        Grid& speedUp = speedUpFromSurroundings(pyramid_, blurs_, sums_);
        sizeSelection_.addTo(speedUp, pyramid_, blurs_);
        widen_.apply(speedUp, wideSpeedUp);
    }

    decltype(stepperInputs(std::declval<Desert>())) inputs_;
    MapGeometry map_;
    Vector2 prevailing_;
    float rampSlope_;
    float lowestRock_;
    Pyramid pyramid_;
    Grid duneCells_;
    SteadyAir air_;
    Gusts gusts_;
    SizeSelection sizeSelection_;
    Supply supply_;
    Filter widen_; // From level 0 to the form in which the sweep reads the air.
    VectorGrid wideDirection_;
    std::int64_t gustStep_ = -1;
    Grid gustyLoad_;
    Grid wideLoad_;
    std::vector<Grid> blurs_;
    std::vector<Grid> sums_;
    SandSweep sweep_;
};

Simulation::Simulation(Desert& desert) : desert_(desert) {}

Simulation::~Simulation() = default;

std::shared_ptr<const WindField> Simulation::wind() {
    const WindInputs inputs{desert_.map(), desert_.settings().wind, desert_.revision(Layer::Bedrock)};
    if (inputs != windInputs_) {
        stepper_.reset();
        wind_ = std::make_shared<WindField>(steerWind(desert_.layer(Layer::Bedrock), inputs.map, inputs.settings));
        windInputs_ = inputs;
    }
    return wind_;
}

void Simulation::step() {
    const std::shared_ptr<const WindField> field = wind();
    if (!stepper_ || !stepper_->suits(desert_)) {
        stepper_.reset();
        stepper_ = std::make_unique<Stepper>(desert_, *field);
    }
    stepper_->step(desert_);
}

bool Simulation::run(std::int64_t steps, const Progress& progress) {
    for (std::int64_t done = 0; done < steps; ++done) {
        if (!progress(double(done) / double(steps)))
            return false;
        step();
    }
    return true;
}

} // namespace khamsin
