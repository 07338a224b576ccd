#include "core/bedrock/beds.h"

#include "core/support/random.h"

#include <cmath>

namespace khamsin {

void Beds::findBedAt(double level) {
    const auto bottomOf = [&](std::int64_t bed) {
        return double(bed) + 0.45 * variation_ * randomSigned({seed_, bed});
    };
    const auto nearest = std::int64_t(std::floor(level + 0.5));
    const std::int64_t bed = level >= bottomOf(nearest) ? nearest : nearest - 1;
    bottom_ = bottomOf(bed);
    top_ = bottomOf(bed + 1);
    chance_ = randomUnit({seed_, bed, 1});
}

} // namespace khamsin
