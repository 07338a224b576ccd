#pragma once

#include "core/grid/region.h"
#include "core/objects/sinking.h"
#include "core/wind/wind_field.h"

namespace khamsin {

/// Moves a desert's objects and ages its tracks, on the scenery's clock. Objects that have come to rest are passed
/// over.
class Motion {
public:
    static constexpr double longestTick = 1.0 / 60;

    /// Call it when the objects, the ground, the wind or the settings may have changed.
    void wake() { allAwake_ = true; }
    /// No tick would move an object.
    bool isAtRest() const { return !allAwake_ && awake_.empty(); }

    /// With no `wind`, the air is calm. Returns the samples of sand that craters have changed, for which the caller has
    /// to bring `ground` up to date.
    Region tick(Desert& desert, const Footing& ground, const WindField* wind, double seconds);

private:
    bool allAwake_ = true;
    std::vector<std::size_t> awake_;
};

/// Lets this long pass, under the wind that is blowing. The dunes stand still meanwhile.
void passTime(Desert& desert, double seconds, const Progress& progress = ignoreProgress);

/// Lands the objects that are in the air, and puts all at the depths that they would sink to. No time passes.
void bringToRest(Desert& desert);

/// Puts those that are on the ground at those depths, and removes tracks where the sand has moved.
void followTheSand(Desert& desert, const Footing& ground);

} // namespace khamsin
