#pragma once

#include "core/desert/settings.h"

namespace khamsin {

/// What a set of winds does to flat sand, over the seasons.
struct Drift {
    std::vector<double> shares{}; ///< Of the sand that is moved, by wind; all 0 in a calm.
    double flux = 0;              ///< Whichever way it goes, in m²/s.
    double towards = 0;           ///< The compass bearing of the resultant.
    double steadiness = 0;        ///< The resultant over the flux: 1 for a single wind, and 0 where the winds cancel.
};

Drift driftOf(const Rose& winds, const SandSettings& sand);

} // namespace khamsin
