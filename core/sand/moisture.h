#pragma once

#include "core/support/easing.h"
#include "core/wind/wind_field.h"

namespace khamsin {

/// There is water, a spring, or ground that is still damp.
bool hasMoisture(const Desert& desert);

/// From 0 to 1, on the wind's grid, in a wind from the compass bearing `from`.
Grid airHumidity(const Desert& desert, double from);

/// Wets and dries the ground for this long, under the airHumidity().
void advanceMoisture(Desert& desert, const Grid& humidity, double seconds);

/// The share of its load that a wind can still lift from ground this moist, when it blows at `overThreshold` times the
/// speed that starts dry sand.
inline float liftFromMoist(float moisture, float overThreshold) {
    constexpr float onePercent = 0.04F;
    constexpr float immovable = 0.25F;
    const float threshold = 1 + 0.8F * std::sqrt(moisture / onePercent);
    return std::max(overThreshold - threshold, 0.0F) / (overThreshold - 1) *
           (1 - ease(0.6F * immovable, immovable, moisture));
}

/// What multiplies the slope of repose: damp grains cling together, and soaked ones flow.
inline float reposeOfMoist(float moisture) {
    return 1 + 0.55F * ease(0.0F, 0.2F, moisture) - 0.95F * ease(0.6F, 1.0F, moisture);
}

} // namespace khamsin
