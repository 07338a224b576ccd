#pragma once

#include "core/desert/settings.h"

namespace khamsin {

/// How the sand that the wind moves is shared among its three ways of moving.
struct TransportModes {
    explicit TransportModes(const SandSettings& sand);

    float creeping; ///< Of the sand that stays near the ground; the rest of that hops.
    float flying;   ///< Of all of it.
};

/// How far the mean grain can hop in a wind of this speed, in metres: v² / g.
double longestHop(const SandSettings& sand, double windSpeed);

} // namespace khamsin
