#include "core/simulation/seasons.h"

#include "core/sand/drift.h"
#include "core/sand/model.h"
#include "core/wind/prevailing.h"

#include <numeric>

namespace khamsin {

Seasons::Seasons(const Desert& desert) {
    constexpr double fewestStepsAWind = 12; // The moving sand takes a few to turn.
    const Settings& settings = desert.settings();
    const double cells = std::max<double>(settings.dunes.size / desert.map().cell, model::smallestDune);
    const double stepsForOneLength = model::duneAspect * cells * cells / model::crestFlux;
    ends_ = driftOf(strongestWinds(settings), settings.sand).shares;
    const auto blowing = double(std::ranges::count_if(ends_, [](double share) { return share > 0; }));
    stepsInARound_ = std::max({settings.wind.season * stepsForOneLength, fewestStepsAWind * blowing, 1.0});
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
}

std::size_t Seasons::windAt(std::int64_t step) const {
    const double phase = std::fmod(double(step) + 0.5, stepsInARound_) / stepsInARound_;
    return std::size_t(std::ranges::lower_bound(ends_, phase * ends_.back()) - ends_.begin());
}

} // namespace khamsin
