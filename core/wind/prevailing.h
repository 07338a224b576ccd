#pragma once

#include "core/desert/settings.h"

namespace khamsin {

/// The winds over flat land at the middle of the map. Their shares add up to 1.
Rose prevailingWinds(const WindSettings& wind);

Wind windAtLatitude(const WindSettings& wind, double latitude);

/// The degrees of latitude that the wind varies over, from the map's south edge to its north edge.
double latitudeSpan(const Settings& settings);

/// Each of prevailingWinds() at the greatest speed that it has over flat land anywhere on the map.
Rose strongestWinds(const Settings& settings);

} // namespace khamsin
