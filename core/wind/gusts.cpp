// Gusts are drawn out along the wind, as they are near real ground. A wind that varied as much along its path would
// drop and lift sand in patches; one that varies across it only makes parts of a crest outrun the rest.
#include "core/wind/gusts.h"

#include "core/grid/fractal.h"
#include "core/grid/level_shares.h"
#include "core/grid/per_sample.h"
#include "core/support/random.h"

#include <libnoise/noisegen.h>

#include <cmath>
#include <numbers>

namespace khamsin {
namespace {

constexpr float latticePerDune = 0.26F;
constexpr double lifetimeAtLevelZero = 80; // In steps.
constexpr float spreadAtFullStrength = 0.55F;
constexpr double patchWidth = 7; // In cells of the level.
constexpr double surgeSteps = 300;
constexpr float surgeShare = 0.4F;
constexpr int streakReach = 4; // In cells of the level.

/// Adds to `sums` the row that starts at a position between the samples of a wrapping grid.
void addShifted(const Grid& values, double x, double y, float* sums) {
    const auto [width, height] = values.size();
    for (const double row : {std::floor(y), std::floor(y) + 1}) {
        for (const double column : {std::floor(x), std::floor(x) + 1}) {
            const auto add = [weight = float((1 - std::abs(x - column)) * (1 - std::abs(y - row)))](
                                 float sum, float value) { return sum + weight * value; };
            const float* from = values[sampleAt(int(row), height, Edges::Wrap)];
            const int shift = sampleAt(int(column), width, Edges::Wrap);
            float* wrapped = sums + (width - shift);
            setRow(sums, width - shift, add, sums, from + shift);
            setRow(wrapped, shift, add, wrapped, from);
        }
    }
}

} // namespace

Gusts::Gusts(const Pyramid& pyramid, const Grid& duneCells, Vector2 wind, int seed) : wind_(wind), seed_(seed) {
    const Grid lattice = mapped([](float cells) { return latticePerDune * cells; }, duneCells);
    // Independent noises add as squares.
    for (const Grid& share : levelShares(pyramid, lattice))
        scales_.push_back({mapped([](float part) { return std::sqrt(part); }, share)});
}

Grid Gusts::drawStreaks(const Pyramid& pyramid, int level, std::int64_t draw) const {
    const GridSize size = pyramid.size(level);
    // The noise wraps even on an open map, so that it is as strong at the edges as within. It has no broader
    // octave, which would shear whole crests away from square to the wind.
    const Grid noise = fractalNoise({size, 1, Edges::Wrap},
                                    {NoiseType::Perlin, patchWidth, 2, 1, int(hashOf({seed_, level, draw}) % 1000000)});

    Grid streaks(size);
    forEachRow(size, [&](int y) {
        for (int i = -streakReach; i <= streakReach; i += 2)
            addShifted(noise, i * double(wind_.east), y + i * double(wind_.south), streaks[y]);
    });
    const auto scale = float(1 / std::sqrt(sumEach(std::multiplies<>(), streaks, streaks) / size.width / size.height));
    return mapped([=](float value, float strength) { return scale * value * strength; }, streaks,
                  scales_[level].strength);
}

const Grid& Gusts::streaksAt(const Pyramid& pyramid, std::int64_t step) {
    return pyramid.collapse(std::max(int(scales_.size()) - 1, 0), sums_, [&](int level, Grid& sum) {
        if (scales_.empty() || scales_[level].strength.empty())
            return;
        // A dune twice as large takes four times as long to move its own length.
        const double time = double(step) / (lifetimeAtLevelZero * std::pow(4, level));
        const auto draw = std::int64_t(time);
        Scale& scale = scales_[level];
        if (scale.draw != draw) {
            scale.fading = scale.draw + 1 == draw ? std::move(scale.rising) : drawStreaks(pyramid, level, draw);
            scale.rising = drawStreaks(pyramid, level, draw + 1);
            scale.draw = draw;
        }
        const double turn = (time - double(draw)) * std::numbers::pi / 2;
        const auto addFaded = [out = float(std::cos(turn)), in = float(std::sin(turn))](float total, float fading,
                                                                                        float rising) {
            return total + out * fading + in * rising;
        };
        setEach(sum, addFaded, sum, scale.fading, scale.rising);
    });
}

void Gusts::vary(const Grid& steady, Grid& gusty, float strength, const Pyramid& pyramid, std::int64_t step) {
    gusty = steady;
    if (strength == 0)
        return;
    const float surge =
        surgeShare * float(noise::GradientCoherentNoise3D(double(step) / surgeSteps, 0.37, 0.61, seed_ % 1000000));
    const auto varied = [surge, spread = strength * spreadAtFullStrength](float value, float streak) {
        const float excess = spread * (streak + surge);
        return value + value * excess / std::sqrt(1 + excess * excess);
    };
    setEach(gusty, varied, steady, streaksAt(pyramid, step));
}

} // namespace khamsin
