#include "core/sand/modes.h"

#include "core/sand/flux_law.h"

namespace khamsin {

TransportModes::TransportModes(const SandSettings& sand) {
    constexpr double mostFlying = 0.9; // It is the impacts of the rest that throw it up.
    const auto shareOf = [](double part, double rest) { return part > 0 ? part / (part + rest) : 0; };
    creeping = float(shareOf(sand.creep, sand.saltation));
    flying = float(std::min(shareOf(sand.suspension, sand.creep + sand.saltation), mostFlying));
}

double longestHop(const SandSettings& sand, double windSpeed) {
    return (1 - TransportModes(sand).creeping) * std::pow(sand.launch * windSpeed, 2) / gravity;
}

} // namespace khamsin
