#include "core/simulation/simulation.h"

#include "core/grid/per_sample.h"
#include "core/grid/shadow.h"
#include "core/sand/model.h"
#include "core/sand/moisture.h"
#include "core/sand/plants.h"
#include "core/sand/sources.h"
#include "core/simulation/blower.h"
#include "core/simulation/scales.h"
#include "core/simulation/seasons.h"

#include <tuple>

namespace khamsin {
namespace {

// Dunes move a fraction of a cell in this many steps, so what varies over several cells can wait that long.
constexpr int stepsPerSurvey = 8;
constexpr int stepsPerCover = 16;
/// Each wind's Blower takes about a layer and a half. Past this many samples in all, the last is remade at each turn.
constexpr int mostSamplesInBlowers = 1 << 27;

/// All that a Stepper is made from, besides the wind.
auto stepperInputs(const Desert& desert) {
    return std::tuple(desert.settings(), desert.seed(), desert.revision(Layer::DuneScale),
                      desert.revision(Layer::StartingSand));
}

} // namespace

/// One step, in order, with all that stays the same from one edit to the next.
class Simulation::Stepper {
public:
    Stepper(const Desert& desert, const WindFields& winds)
        : inputs_(stepperInputs(desert)), winds_(winds), map_(desert.map()), seasons_(desert),
          seconds_(secondsPerStep(desert.settings(), map_.cell)),
          rampSlope_(slopeOf(desert.settings().sand.repose * desert.settings().sand.ramp)),
          lowestRock_(rangeOf(desert.layer(Layer::Bedrock)).min), pyramid_(map_, WindField::coarseness),
          duneCells_(duneCells(desert, pyramid_.size(0))) {}

    bool suits(const Desert& desert) const { return inputs_ == stepperInputs(desert); }

    void step(Desert& desert) {
        const std::int64_t step = desert.clock.step;
        const std::size_t wind = seasons_.windAt(step);
        Blower& blower = blowerFor(desert, wind);
        const GroundCover* cover = coverFor(desert, winds_[wind].flat);
        if (step % stepsPerCover == 0 && hasSources(desert))
            advanceSources(desert, winds_[wind].flat.from, stepsPerCover * seconds_);
        CarriedState& carried = desert.carry();
        Grid& envelope = carried["envelope"];
        Grid& speedUp = carried["speed-up"];
        // A brush may move the lowest rock, from under an envelope that is kept.
        Grid& datum = carried["datum"];
        Grid& sand = desert.evolving(Layer::Sand);
        Grid& moving = desert.evolving(Layer::MovingSand);
        const Grid& bedrock = desert.layer(Layer::Bedrock);

        const bool turned =
            winds_.size() > 1 && std::exchange(carried["wind"], Grid({1, 1}, float(wind))) != Grid({1, 1}, float(wind));
        const bool afresh = turned || datum.empty() || envelope.size() != map_.size;
        if (afresh) {
            // A step moves the shadow by one cell, too slow to start it off after an edit or a turn of the wind.
            datum = Grid({1, 1}, lowestRock_);
            envelope =
                mapped([low = lowestRock_](float rock, float depth) { return rock - low + depth; }, bedrock, sand);
            if (sandBlows(desert.settings()))
                envelope = shadowEnvelope(std::move(envelope), map_, blower.prevailing(), model::shadowSlope);
        }
        if (afresh || step % stepsPerSurvey == 0 ||
            speedUp.size() != GridSize{map_.size.width, pyramid_.size(0).height})
            blower.survey(envelope, speedUp);
        const double lost = sweep_.step({map_, slopeOf(desert.settings().sand.repose), rampSlope_, datum[0][0], bedrock,
                                         sand, moving, envelope, cover},
                                        blower.airAt(step, speedUp));
        const double area = map_.cell * map_.cell;
        desert.clock.sandIn += area * blower.supply().blowIn(sand, moving);
        desert.clock.sandOut += area * lost;
        desert.clock.seconds += seconds_;
        ++desert.clock.step;
    }

private:
    Blower& blowerFor(const Desert& desert, std::size_t wind) {
        if (!blowers_.contains(wind) && std::ssize(blowers_) > mostSamplesInBlowers / map_.size.samples())
            blowers_.erase(std::prev(blowers_.end()));
        return blowers_.try_emplace(wind, desert, winds_[wind], pyramid_, duneCells_, rampSlope_).first->second;
    }

    /// Lets moisture and plants take their turn if it is due. Null if there are none.
    const GroundCover* coverFor(Desert& desert, const Wind& wind) {
        const bool moist = hasMoisture(desert);
        const bool planted = hasPlants(desert);
        const bool due = desert.clock.step % stepsPerCover == 0;
        if (moist && (due || desert.layer(Layer::Moisture).empty()))
            advanceMoisture(desert, wind.from, stepsPerCover * seconds_);
        if (planted && (due || desert.layer(Layer::Vegetation).empty()))
            advancePlants(desert, desert.carry()["rooted-sand"], stepsPerCover * seconds_);
        if (!moist && !planted)
            return nullptr;
        const CoverInputs inputs{desert.revision(Layer::Moisture), desert.revision(Layer::Vegetation),
                                 desert.layer(Layer::Moisture).empty(), desert.layer(Layer::Vegetation).empty(),
                                 moist ? wind.speed : 0};
        if (std::exchange(coverInputs_, inputs) != inputs || due)
            cover_.measure(desert, wind.speed);
        return &cover_;
    }

    using CoverInputs = std::tuple<std::uint64_t, std::uint64_t, bool, bool, double>;

    decltype(stepperInputs(std::declval<Desert>())) inputs_;
    const WindFields& winds_;
    MapGeometry map_;
    Seasons seasons_;
    double seconds_;
    float rampSlope_;
    float lowestRock_;
    Pyramid pyramid_;
    Grid duneCells_;
    std::map<std::size_t, Blower> blowers_;
    std::optional<CoverInputs> coverInputs_;
    GroundCover cover_;
    SandSweep sweep_;
};

Simulation::Simulation(Desert& desert) : desert_(desert) {}

Simulation::~Simulation() = default;

std::shared_ptr<const WindFields> Simulation::winds() {
    const Settings& settings = desert_.settings();
    WindInputs inputs{desert_.map(), settings.wind, settings.water};
    for (const Layer layer : windLayers(settings))
        inputs.revisions.push_back(desert_.revision(layer));
    if (inputs != windInputs_) {
        stepper_.reset();
        winds_ = std::make_shared<WindFields>(steerWinds(desert_));
        windInputs_ = inputs;
    }
    return winds_;
}

void Simulation::step() {
    const std::shared_ptr<const WindFields> fields = winds();
    if (!stepper_ || !stepper_->suits(desert_)) {
        stepper_.reset();
        stepper_ = std::make_unique<Stepper>(desert_, *fields);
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
