#pragma once

#include "core/wind/wind_field.h"

namespace khamsin {

struct StreamlinePoint {
    Vector2 position; ///< In metres.
    Vector2 velocity; ///< In m/s.
};

using Streamline = std::vector<StreamlinePoint>;

/// The path of the air through `middle`, as points `seconds` apart: up to `reach` before it and as many after, so
/// that its length shows its speed. It ends at the edges of the map.
Streamline traceStreamline(const WindField& wind, Vector2 middle, double seconds, int reach);

} // namespace khamsin
