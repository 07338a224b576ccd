#include "core/simulation/simulation.h"

#include "core/simulation/stepper.h"

namespace khamsin {

Simulation::Simulation(Desert& desert, std::optional<GridChoices> fixed) : desert_(desert), fixed_(fixed) {}

Simulation::~Simulation() = default;

std::shared_ptr<const WindFields> Simulation::winds() {
    const Settings& settings = desert_.settings();
    WindInputs inputs{desert_.map(), settings.wind, settings.water};
    for (const Layer layer : windLayers(settings))
        inputs.revisions.push_back(desert_.revision(layer));
    if (inputs != windInputs_) {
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
    stepper_->step(desert_, winds());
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
