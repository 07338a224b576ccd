#include "core/finish/finisher.h"

namespace khamsin {

struct Finisher::State {
    const Desert* desert = nullptr;
    Grid paving;
};

Finisher::Finisher() : state_(std::make_unique<State>()) {}

Finisher::Finisher(const Desert& desert) : Finisher() {
    update(desert);
}

Finisher::~Finisher() = default;

void Finisher::update(const Desert& desert) {
    state_->desert = &desert;
}

Region Finisher::update(const Desert& desert, const Region& changed) {
    update(desert);
    return changed;
}

const Grid& Finisher::rock() const {
    return state_->desert->layer(Layer::Bedrock);
}

const Grid& Finisher::sand() const {
    return state_->desert->layer(Layer::Sand);
}

const Grid& Finisher::paving() const {
    return state_->paving;
}

} // namespace khamsin
