#pragma once

#include <algorithm>
#include <cmath>

namespace khamsin {

/// Goes from 0 at `from` to 1 at `to`, level at both.
template <class Number>
constexpr Number ease(Number from, Number to, Number value) {
    const Number share = std::clamp((value - from) / (to - from), Number(0), Number(1));
    return share * share * (3 - 2 * share);
}

/// As std::lerp, exact at both ends, but with no branch, so that loops vectorise.
constexpr float mix(float from, float to, float share) {
    return (1 - share) * from + share * to;
}

/// Clamped from 0 to 1, with no branch, so that loops vectorise. It is exact only for values of a moderate size.
inline float saturated(float value) {
    return 0.5F * (std::abs(value) - std::abs(value - 1) + 1);
}

/// The lower of the two, with the corner rounded off where they are less than `width` apart.
inline float softMin(float a, float b, float width) {
    const float overlap = width - std::abs(a - b);
    return (a < b ? a : b) - (overlap > 0 ? overlap * overlap / (4 * width) : 0);
}

} // namespace khamsin
