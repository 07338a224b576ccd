#include "core/simulation/simulation.h"

#include "core/simulation/motion.h"
#include "core/simulation/stepper.h"

namespace khamsin {

Simulation::Simulation(Desert& desert, std::optional<GridChoices> fixed) : desert_(desert), fixed_(fixed) {}

Simulation::~Simulation() = default;

std::shared_ptr<const WindFields> Simulation::winds() {
    const Settings& settings = desert_.settings();
    WindInputs inputs{desert_.map(), settings.wind, settings.water};
    for (const Layer layer : windLayers(settings))
        inputs.revisions.push_back(desert_.revision(layer));
    inputs.obstacles = obstaclesOf(desert_);
    if (inputs != windInputs_) {
        blocks_ = Blocks(inputs.obstacles, inputs.map);
        winds_ = std::make_shared<WindFields>(steerWinds(desert_));
        windInputs_ = inputs;
    }
    return winds_;
}

void Simulation::step() {
    if (!stepper_ || !stepper_->suits(desert_)) {
        stepper_.reset();
        stepper_ = std::make_unique<Stepper>(desert_, fixed_);
    }
    const std::shared_ptr<const WindFields> blowing = winds();
    stepper_->step(desert_, blowing, blocks_);
    constexpr int stepsPerSeating = 64;
    const Scenery& scenery = desert_.scenery;
    if (desert_.clock.step % stepsPerSeating == 0 && (!scenery.props.empty() || scenery.tracks.size() > 0)) {
        ground_.update(desert_);
        followTheSand(desert_, {desert_.map(), ground_.rock(), ground_.sand()});
    }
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
