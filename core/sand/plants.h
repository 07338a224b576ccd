#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// There are plants, or some could take root.
bool hasPlants(const Desert& desert);

inline bool plantsSpreadEverywhere(const Settings& settings) {
    return settings.plants.growth > 0 && settings.plants.rain > 0;
}

/// Grows and kills plants for this long, and sets `depths` from the sand as it was then, or nothing, to how it is now.
void advancePlants(Desert& desert, Grid& depths, double seconds);

/// The share of its load that the wind can still lift among plants.
inline float liftAmongPlants(float cover) {
    return (1 - cover) * (1 - cover);
}

/// What adds to the cover downwind of each plant, on the wind's grid.
Grid shelterBehindPlants(const Desert& desert, double from);

} // namespace khamsin
