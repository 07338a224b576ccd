#include "core/simulation/motion.h"

#include "core/finish/finisher.h"
#include "core/objects/flight.h"
#include "core/simulation/air.h"
#include "core/tracks/marking.h"

#include <numeric>

namespace khamsin {

Region Motion::tick(Desert& desert, const Footing& ground, const WindField* wind, double seconds) {
    constexpr double tracksSweptInASecond = 60000;
    Scenery& scenery = desert.scenery;
    if (std::exchange(allAwake_, false)) {
        awake_.resize(scenery.props.size());
        std::iota(awake_.begin(), awake_.end(), 0);
    }
    // Past a point, objects slow down rather than hold everything else up.
    constexpr int mostParts = 6;
    const int parts = std::clamp(int(std::ceil(seconds / longestTick - 0.2)), 1, mostParts);
    Region dug;
    for (int part = 0; part < parts; ++part) {
        scenery.seconds += seconds / parts;
        Flight flight{desert, ground, wind, std::min(seconds / parts, 1.2 * longestTick)};
        std::erase_if(awake_,
                      [&](std::size_t i) { return i >= scenery.props.size() || !flight.advance(scenery.props[i]); });
        dug = dug.united(flight.dug);
    }
    allAwake_ = !dug.empty();
    sweepTracks(desert, std::size_t(seconds * tracksSweptInASecond));
    return dug;
}

void passTime(Desert& desert, double seconds, const Progress& progress) {
    const WindFields winds = steerWinds(desert);
    const WindField& wind = windNow(desert, winds);
    Finisher ground(desert);
    Motion motion;
    for (double left = seconds; left > 1e-9;) {
        checkIn(progress, 1 - left / seconds);
        const double tick = motion.isAtRest() ? left : std::min(left, Motion::longestTick);
        if (const Region dug = motion.tick(desert, {desert.map(), ground.rock(), ground.sand()}, &wind, tick);
            !dug.empty())
            ground.update(desert, dug);
        left -= tick;
    }
    sweepTracks(desert, Tracks::capacity);
}

void bringToRest(Desert& desert) {
    constexpr int mostTicks = 20000;
    Finisher finisher(desert);
    const Footing ground{desert.map(), finisher.rock(), finisher.sand()};
    for (Prop& prop : desert.scenery.props) {
        Flight flight{desert, ground, nullptr, Motion::longestTick};
        for (int tick = 0; tick < mostTicks && (prop.flying || prop.velocity != Point()); ++tick) {
            flight.advance(prop);
            if (!flight.dug.empty())
                finisher.update(desert, std::exchange(flight.dug, {}));
        }
        prop.flying = false;
        prop.velocity = {};
    }
    followTheSand(desert, ground);
}

void followTheSand(Desert& desert, const Footing& ground) {
    seat(desert.scenery.props, ground, desert.settings());
    sweepTracks(desert, Tracks::capacity);
}

} // namespace khamsin
