#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// What moisture and plants do to each sample's sand.
struct GroundCover {
    Grid lift;       ///< Multiplies what the wind can hold.
    Grid reposeRise; ///< Over one cell, in metres.

    /// For a desert that has either, under this wind over flat land.
    void measure(const Desert& desert, const Wind& wind);
};

} // namespace khamsin
