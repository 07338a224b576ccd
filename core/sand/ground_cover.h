#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// What moisture and plants do to each sample's sand.
struct GroundCover {
    Grid lift;       ///< Multiplies what the wind can hold.
    Grid reposeRise; ///< Over one cell, in metres.

    /// For a desert that has either; `windSpeed` is over flat land.
    void measure(const Desert& desert, double windSpeed);
};

} // namespace khamsin
