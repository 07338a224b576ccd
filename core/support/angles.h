#pragma once

#include <cmath>
#include <numbers>

namespace khamsin {

constexpr double radians(double angle) {
    return angle * std::numbers::pi / 180;
}

constexpr double degrees(double angle) {
    return angle * 180 / std::numbers::pi;
}

/// Rise over run of a slope of `angle` degrees.
inline float slopeOf(double angle) {
    return static_cast<float>(std::tan(radians(angle)));
}

/// A horizontal vector in map axes.
struct Vector2 {
    float east = 0;
    float south = 0;
};

/// The unit vector along which a wind from the compass bearing `from` blows.
inline Vector2 downwind(double from) {
    return {static_cast<float>(-std::sin(radians(from))), static_cast<float>(std::cos(radians(from)))};
}

} // namespace khamsin
