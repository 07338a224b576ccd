#include "core/simulation/stepper.h"

#include "core/grid/per_sample.h"
#include "core/grid/shadow.h"
#include "core/sand/abrasion.h"
#include "core/sand/model.h"
#include "core/sand/modes.h"
#include "core/sand/moisture.h"
#include "core/sand/painted_supply.h"
#include "core/sand/plants.h"
#include "core/sand/sources.h"

#include <QScopeGuard>

namespace khamsin {
namespace {

// Dunes move a fraction of a cell in this many steps, so what varies over several cells can wait that long.
constexpr int stepsPerSurvey = 8;
constexpr int stepsPerCover = 16;
constexpr int stepsPerDusting = 64;
constexpr int stepsPerSupply = 32;
constexpr int stepsPerWear = 32;
/// Each wind's Blower takes about a layer and a half. Past this many samples in all, the last is remade at each turn.
constexpr int mostSamplesInBlowers = 1 << 27;

} // namespace

Stepper::Inputs Stepper::inputsOf(const Desert& desert) {
    return {desert.map(),
            desert.settings(),
            desert.seed(),
            desert.revision(Layer::DuneScale),
            desert.revision(Layer::StartingSand),
            desert.revision(Layer::Freeze)};
}

Stepper::Stepper(const Desert& desert, std::optional<GridChoices> fixed)
    : inputs_(inputsOf(desert)), map_(desert.map()), seasons_(desert),
      secondsAtFullLoad_(secondsPerStep(desert.settings(), map_.cell)), fixed_(fixed), dusting_(desert),
      ground_(desert, fixed ? fixed->riders : ridersOf(desert.settings(), map_.cell)), freezer_(desert) {}

void Stepper::step(Desert& desert, const std::shared_ptr<const WindFields>& winds, Blocks& blocks) {
    if (std::exchange(winds_, winds) != winds)
        blowers_.clear();
    freezer_.hold(desert);
    {
        blocks.putIn(desert);
        const QScopeGuard takeOut([&] { blocks.takeOut(desert); });
        advance(desert);
    }
    freezer_.restore(desert, Layer::MovingSand);
}

void Stepper::advance(Desert& desert) {
    const SandSettings& settings = desert.settings().sand;
    const std::int64_t step = desert.clock.step;
    const std::size_t wind = seasons_.windAt(step);
    Blower& blower = blowerFor(desert, wind);
    const float loadShare = loadShareFor(desert);
    const double seconds = loadShare * secondsAtFullLoad_;
    const bool moistens = hasMoisture(desert) && (step % stepsPerCover == 0 || desert.layer(Layer::Moisture).empty());
    const Grid humidity = moistens ? airHumidity(desert, (*winds_)[wind].flat.from) : Grid();
    if (moistens)
        advanceMoisture(desert, humidity, stepsPerCover * seconds);
    const GroundCover* cover = coverFor(desert, wind, stepsPerCover * seconds);
    if (step % stepsPerCover == 0 && hasSources(desert))
        advanceSources(desert, humidity, stepsPerCover * seconds);
    if (step % stepsPerSupply == 0 && !desert.layer(Layer::SandSupply).empty() && sandBlows(desert.settings()))
        meetPaintedSupply(desert, ground_.duneCells, stepsPerSupply);
    if (step % stepsPerCover == 0 && blower.suspension())
        blower.suspension()->advance(desert, loadShare * fullLoad(map_.cell), stepsPerCover);
    survey(desert, wind, blower);

    CarriedState& carried = desert.carry();
    const float datum = carried["datum"][0][0];
    Grid& sand = desert.evolving(Layer::Sand);
    Grid& moving = desert.evolving(Layer::MovingSand);
    const double lost =
        sweep_.step({map_, slopeOf(settings.repose), ground_.rampSlope, TransportModes(settings).creeping, datum,
                     desert.layer(Layer::Bedrock), sand, moving, carried["envelope"], cover},
                    blower.airAt(step, loadShare, carried["speed-up"]));
    const double area = map_.cell * map_.cell;
    desert.clock.sandIn += area * blower.supply().blowIn(sand, moving);
    desert.clock.sandOut += area * lost;
    desert.clock.seconds += seconds;
    ++desert.clock.step;

    if (settings.abrasion == 0 || !sandBlows(desert.settings()))
        return;
    if (desert.clock.step % stepsPerWear == 0)
        addWear(desert, carried["wear"], float(stepsPerWear * loadShare * wearPerStep(desert.settings(), map_.cell)),
                loadShare * fullLoad(map_.cell));
    if (desert.clock.step % model::stepsPerAbrasion == 0 && carried.contains("wear") && !carried["wear"].empty())
        abrade(desert, carried.extract("wear").mapped(), blower.prevailing());
}

Blower& Stepper::blowerFor(const Desert& desert, std::size_t wind) {
    if (!blowers_.contains(wind) && std::ssize(blowers_) > mostSamplesInBlowers / map_.size.samples()) {
        const std::size_t last = blowers_.rbegin()->first;
        blowers_.erase(last);
        gusts_.erase(last);
    }
    const WindField& field = (*winds_)[wind];
    Gusts& gusts =
        gusts_.try_emplace(wind, ground_.pyramid, ground_.duneCells, downwind(field.flat.from), desert.seed())
            .first->second;
    return blowers_.try_emplace(wind, desert, field, ground_, gusts).first->second;
}

float Stepper::loadShareFor(Desert& desert) const {
    if (fixed_ || !dusting_.matters())
        return fixed_ ? fixed_->loadShare : 1;
    const std::optional<float> last = carriedLoadShare(desert);
    if (last && desert.clock.step % stepsPerDusting != 0)
        return *last;
    const float share = dusting_.loadShare(desert, last);
    desert.carry()[loadShareName] = Grid({1, 1}, share);
    return share;
}

const GroundCover* Stepper::coverFor(Desert& desert, std::size_t wind, double seconds) {
    const Wind& flat = (*winds_)[wind].flat;
    const bool moist = hasMoisture(desert);
    const bool planted = hasPlants(desert);
    const bool due = desert.clock.step % stepsPerCover == 0;
    if (planted && (due || desert.layer(Layer::Vegetation).empty()))
        advancePlants(desert, desert.carry()["rooted-sand"], seconds);
    if (!moist && !planted)
        return nullptr;
    const CoverInputs inputs{desert.revision(Layer::Moisture), desert.revision(Layer::Vegetation),
                             desert.layer(Layer::Moisture).empty(), desert.layer(Layer::Vegetation).empty(), wind};
    if (std::exchange(coverInputs_, inputs) != inputs || due)
        cover_.measure(desert, flat);
    return &cover_;
}

void Stepper::survey(Desert& desert, std::size_t wind, Blower& blower) {
    CarriedState& carried = desert.carry();
    Grid& envelope = carried["envelope"];
    Grid& speedUp = carried["speed-up"];
    // A brush may move the lowest rock, from under an envelope that is kept.
    Grid& datum = carried["datum"];
    const Grid blowing({1, 1}, float(wind));
    const bool turned = winds_->size() > 1 && std::exchange(carried["wind"], blowing) != blowing;
    const bool afresh = turned || datum.empty() || envelope.size() != map_.size;
    if (afresh) {
        // A step moves the shadow by one cell, too slow to start it off after an edit or a turn of the wind.
        const Grid& bedrock = desert.layer(Layer::Bedrock);
        if (datum.empty())
            datum = Grid({1, 1}, rangeOf(bedrock).min);
        envelope = mapped([low = datum[0][0]](float rock, float depth) { return rock - low + depth; }, bedrock,
                          desert.layer(Layer::Sand));
        if (sandBlows(desert.settings()))
            envelope = shadowEnvelope(std::move(envelope), map_, blower.prevailing(), model::shadowSlope);
    }
    if (afresh || desert.clock.step % stepsPerSurvey == 0 ||
        speedUp.size() != GridSize{map_.size.width, ground_.pyramid.size(0).height})
        blower.survey(envelope, speedUp);
}

} // namespace khamsin
