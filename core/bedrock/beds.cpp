#include "core/bedrock/beds.h"

#include "core/support/easing.h"
#include "core/support/random.h"

#include <cmath>

namespace khamsin {

Beds::Place Beds::placeOf(double level) const {
    const auto bottomOf = [&](std::int64_t bed) { return double(bed) + 0.45 * variation * randomSigned({seed, bed}); };
    const auto nearest = std::int64_t(std::floor(level + 0.5));
    const double boundary = bottomOf(nearest);
    const bool above = level >= boundary;
    const double bottom = above ? boundary : bottomOf(nearest - 1);
    const double thickness = (above ? bottomOf(nearest + 1) : boundary) - bottom;
    return {above ? nearest : nearest - 1, float((level - bottom) / thickness), float(thickness)};
}

float benchAndCliff(float share, float steepness) {
    // The cliff is in the middle, so that the ground keeps its mean height.
    const float halfCliff = 0.5F - 0.44F * steepness;
    return mix(share, ease(0.5F - halfCliff, 0.5F + halfCliff, share), steepness * (2 - steepness));
}

} // namespace khamsin
