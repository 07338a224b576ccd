// Each place takes the widest blur that would still round to the levels around it. So a plain loses its wide terraces,
// and a ridge is not worn down.
#include "core/io/import/terraces.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"

namespace khamsin {

Grid withoutTerraces(const Grid& levels) {
    constexpr float tolerance = 0.03F; // In levels: the mean by which a blur may miss, before it counts for nothing.
    Grid smooth = levels;
    Grid miss(levels.size());
    for (const double sigma : {0.8, 1.6, 4.0, 10.0, 25.0}) {
        const Grid blur = blurred(levels, sigma, Edges::Open);
        setEach(
            miss, [](float level, float soft) { return std::max(std::abs(soft - level) - 0.5F, 0.0F); }, levels, blur);
        setEach(
            smooth,
            [](float before, float level, float soft, float missed) {
                const float after = before + std::max(1 - missed / tolerance, 0.0F) * (soft - before);
                return std::min(std::max(after, level - 0.5F), level + 0.5F);
            },
            smooth, levels, blur, blurred(miss, sigma, Edges::Open));
    }
    return smooth;
}

} // namespace khamsin
