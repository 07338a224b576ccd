// Lettau and Lettau's law: q = C (ρ_air / g) u*² (u* − u*t) kilograms a metre a second, for 250 µm grains. The
// friction velocity u* follows from the logarithmic wind profile, and the threshold u*t goes as the root of the
// sand's density (Bagnold).
#include "core/sand/flux_law.h"

#include <cmath>

namespace khamsin {
namespace {

constexpr double lettauConstant = 4.2;
constexpr double quartzThreshold = 0.22; // Friction velocity, in m/s.
constexpr double karmanConstant = 0.4;
constexpr double measuringHeight = 10;
constexpr double roughnessLength = 0.001;

} // namespace

FluxLaw::FluxLaw(const SandSettings& sand) {
    const double frictionPerSpeed = karmanConstant / std::log(measuringHeight / roughnessLength);
    threshold_ = quartzThreshold * std::sqrt(sand.density / quartzSandDensity) / frictionPerSpeed;
    coefficient_ = lettauConstant * airDensity / gravity * std::pow(frictionPerSpeed, 3) / sand.density;
}

} // namespace khamsin
