#pragma once

#include "core/desert/settings.h"

namespace khamsin {

constexpr double gravity = 9.81;
constexpr double airDensity = 1.22;
constexpr double quartzSandDensity = 1600;

/// How much sand a wind carries. Speeds are in m/s, 10 m above the ground.
class FluxLaw {
public:
    explicit FluxLaw(const SandSettings& sand);

    /// The speed up to which no sand blows.
    double threshold() const { return threshold_; }

    /// The volume that crosses a metre of flat sand in a second, in m²/s.
    double flux(double speed) const { return coefficient_ * speed * speed * std::max(0.0, speed - threshold_); }

private:
    double threshold_;
    double coefficient_;
};

} // namespace khamsin
