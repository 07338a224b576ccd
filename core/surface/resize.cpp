#include "core/surface/resize.h"

#include "core/grid/extremes.h"
#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/slope.h"
#include "core/sand/settle.h"
#include "core/support/angles.h"
#include "core/support/easing.h"

namespace khamsin {
namespace {

const auto lower = [](float a, float b) { return std::min(a, b); };
const auto higher = [](float a, float b) { return std::max(a, b); };

/// Smooth, but with no lip at the top of a cliff and no ditch at its foot.
Grid enlargeRock(const Grid& rock, GridSize size, Edges edges) {
    Grid result = Filter::cubic(rock.size(), size, edges)(rock);
    setEach(result, higher, result, resample(lowestAround(rock, 1, edges), size, edges));
    setEach(result, lower, result, resample(highestAround(rock, 1, edges), size, edges));
    return result;
}

/// What to add to the rounded top of each slip face, so that cutting it back to repose leaves an edge.
Grid cornices(const Grid& height, const MapGeometry& map, float repose) {
    const Grid steepest = highestAround(steepnessOf(height, map), 1, map.edges);
    const auto cornice = [=](float actual, float smooth, float steep) {
        return 2.5F * std::clamp(actual - smooth, 0.0F, 0.3F * float(map.cell)) *
               ease(0.5F * repose, 0.85F * repose, steep);
    };
    return mapped(cornice, height, Filter::gaussian(map.size, map.size, 1, map.edges)(height), steepest);
}

/// Takes out the steps that the coarse grid leaves along a cliff or the foot of a slip face, and blurs nothing across
/// it. It reaches `cells` each way on slopes past `gentlest`, and takes any change past `step` for a real corner.
Grid combedAlongContours(const Grid& surface, const Grid& coarse, const MapGeometry& map, float cells, float step,
                         float gentlest) {
    VectorGrid slopes;
    measureSlopes(coarse, map, slopes);
    // With their angles doubled, the slopes on the two sides of a crest add up, and do not cancel.
    const auto doubled = [&](const auto& part) {
        return resample(blurred(mapped(part, slopes.east, slopes.south), 1, map.edges), surface.size(), map.edges);
    };
    const Grid cosines = doubled([](float east, float south) { return east * east - south * south; });
    const Grid sines = doubled([](float east, float south) { return 2 * east * south; });
    const float reach = cells * float(surface.width()) / float(coarse.width());
    const int margin = map.edges == Edges::Open ? int(reach) + 1 : 0;
    Grid combed = surface;
    forEachRow({surface.width(), surface.height() - 2 * margin}, [&](int row) {
        const int y = row + margin;
        for (int x = margin; x < surface.width() - margin; ++x) {
            const float squared = std::sqrt(cosines[y][x] * cosines[y][x] + sines[y][x] * sines[y][x]);
            const float steepness = std::sqrt(squared);
            if (steepness < gentlest)
                continue;
            const float across =
                std::copysign(reach * std::sqrt(std::abs(1 - cosines[y][x] / squared) / 2), sines[y][x]);
            const float down = -reach * std::sqrt(std::abs(1 + cosines[y][x] / squared) / 2);
            const float beside = interpolate(surface, double(x) + across, double(y) + down, map.edges) +
                                 interpolate(surface, double(x) - across, double(y) - down, map.edges);
            combed[y][x] += ease(gentlest, 1.4F * gentlest, steepness) *
                            std::clamp(0.3F * (beside - 2 * surface[y][x]), -step, step);
        }
    });
    return combed;
}

Grid combedCliffs(const Grid& enlarged, const Grid& rock, const MapGeometry& map) {
    Grid combed = combedAlongContours(enlarged, rock, map, 1.3F, 3 * float(map.cell), 1.6F);
    // Combing also shrinks whatever is round, which is the smooth part of the change, and is taken back.
    const Grid change = resample(mapped(std::minus<>(), combed, enlarged), map.size, map.edges);
    setEach(combed, std::minus<>(), combed,
            resampleSmoothly(blurred(change, 0.8, map.edges), combed.size(), map.edges));
    return combed;
}

RockAndSand enlarge(const Desert& desert, const MapGeometry& fine, const Progress& progress) {
    const MapGeometry map = desert.map();
    const float repose = slopeOf(desert.settings().sand.repose);
    const Grid& rock = desert.layer(Layer::Bedrock);
    // Sand that is damp, or freshly sculpted, may stand past repose. That part is left as it is.
    Grid resting = desert.layer(Layer::Sand);
    trimToRepose(resting, rock, map, 1.02F * repose);
    const Grid height = mapped(std::plus<>(), rock, resting);

    checkIn(progress, 0.1);
    RockAndSand result{combedCliffs(enlargeRock(rock, fine.size, map.edges), rock, map), {}};
    checkIn(progress, 0.4);
    const Grid deepest = resample(resting, fine.size, map.edges);
    const auto layUpTo = [&](Grid surface) {
        const auto sandUnder = [](float top, float floor, float depth) {
            return std::clamp(top - floor, 0.0F, 2 * depth);
        };
        setEach(surface, sandUnder, surface, result.rock, deepest);
        result.sand = std::move(surface);
        trimToRepose(result.sand, result.rock, fine, repose);
    };
    const Filter smoothly = Filter::cubic(map.size, fine.size, map.edges);
    layUpTo(smoothly(mapped(std::plus<>(), height, cornices(height, map, repose))));
    // The cornices are taken back by a change that is too smooth to round the edges again.
    checkIn(progress, 0.6);
    Grid surface = std::exchange(result.sand, Grid());
    setEach(surface, std::plus<>(), result.rock, surface);
    const Grid lacking = mapped(std::minus<>(), height, resample(surface, map.size, map.edges));
    setEach(surface, std::plus<>(), surface, smoothly(lacking));
    layUpTo(combedAlongContours(surface, height, map, 1.3F, 0.06F * float(map.cell), 0.2F));
    // Not the little by which sliding sand overhangs, which would be smeared over the cliffs below it.
    checkIn(progress, 0.9);
    const auto excess = [cell = float(map.cell)](float depth, float rested) {
        return (depth - rested) * ease(0.15F * cell, 0.4F * cell, depth - rested);
    };
    setEach(result.sand, std::plus<>(), result.sand,
            resample(mapped(excess, desert.layer(Layer::Sand), resting), fine.size, map.edges));
    return result;
}

} // namespace

RockAndSand resizeGround(const Desert& desert, GridSize size, const Progress& progress) {
    constexpr double leastWorthSharpening = 1.4;
    const MapGeometry map = desert.map();
    const Point spacing = map.spacingAt(size);
    const double cell = std::min(spacing.east, spacing.south);
    if (map.cell / cell < leastWorthSharpening)
        return {resample(desert.layer(Layer::Bedrock), size, map.edges),
                resample(desert.layer(Layer::Sand), size, map.edges)};
    // Repose needs square cells, and `size` may not have them.
    const MapGeometry fine{map.sizeAt(cell), cell, map.edges};
    if (fine.size == size)
        return enlarge(desert, fine, progress);
    const RockAndSand square = enlarge(desert, fine, progress);
    return {resample(square.rock, size, map.edges), resample(square.sand, size, map.edges)};
}

} // namespace khamsin
