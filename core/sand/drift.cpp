#include "core/sand/drift.h"

#include "core/sand/flux_law.h"
#include "core/support/angles.h"

namespace khamsin {

Drift driftOf(const Rose& winds, const SandSettings& sand) {
    const FluxLaw law(sand);
    Drift drift;
    double moved = 0;
    for (const Wind& wind : winds)
        moved += drift.shares.emplace_back(wind.share * law.flux(wind.speed));
    if (moved == 0)
        return drift;
    Point resultant;
    for (std::size_t i = 0; i < winds.size(); ++i) {
        const Vector2 along = downwind(winds[i].from);
        drift.shares[i] /= moved;
        resultant = resultant + Point{along.east, along.south} * drift.shares[i];
    }
    drift.flux = moved / totalShare(winds);
    drift.towards = std::fmod(degrees(std::atan2(resultant.east, -resultant.south)) + 360, 360);
    drift.steadiness = resultant.length();
    return drift;
}

} // namespace khamsin
