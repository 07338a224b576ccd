#pragma once

#include "core/wind/wind_field.h"

namespace khamsin {

/// What a wind field does to sand, before gusts and before the dunes have their say; on the wind field's grid.
struct SteadyAir {
    VectorGrid direction; ///< Unit vectors, or zero in a calm.
    Grid load;            ///< The depth of sand, in metres, that the wind holds over flat ground.
    Grid longestHop;      ///< In cells, for the mean grain; empty if none is longer than the saturation length.
};

SteadyAir steadyAir(const WindField& wind, const SandSettings& sand);

} // namespace khamsin
