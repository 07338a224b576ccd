#include "core/sand/relief.h"

#include "core/grid/per_sample.h"
#include "core/sand/model.h"

#include <array>

namespace khamsin {

Grid& speedUpFromSurroundings(const Pyramid& pyramid, const std::vector<Grid>& surface, std::vector<Grid>& sums) {
    static constexpr std::array<float, reliefLevels> weights{0.65F, 0.35F};
    return pyramid.collapse(reliefLevels - 1, sums, [&](int level, Grid& sum) {
        const float gain = weights[level] * model::reliefGain / float(pyramid.map().cell);
        const float flat = level == 0 ? 1 : 0;
        setEach(sum, [=](float total, float height) { return total + flat - gain * height; }, sum, surface[level]);
    });
}

} // namespace khamsin
