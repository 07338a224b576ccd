#include "core/sand/eddies.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/shadow.h"
#include "core/sand/model.h"
#include "core/support/easing.h"

namespace khamsin {
namespace {

// As shares of the wind. Faster eddies would drive sand up to where it rolls back, and ripple their slopes.
constexpr float backwardSpeed = 0.7F;
constexpr float onwardSpeed = 0.13F;
constexpr float inwardSpeed = 0.27F;
constexpr float leeTopSlope = 0.1F;

/// From 0 to 1. The more of a face stands above the line of the cliff slope, the farther out the wind turns back.
Grid backflowBefore(const Grid& rock, const MapGeometry& map, Vector2 upwind) {
    constexpr float fading = 0.95F;
    const Grid overhead = mapped(std::minus<>(), shadowEnvelope(rock, map, upwind, model::cliffSlope), rock);
    // Blurred to reach the foot of the face, which the coarse grid takes for part of the face.
    return mapped([cell = float(map.cell)](float depth) { return ease(0.5F * cell, 3 * cell, depth); },
                  blurred(shadowEnvelope(overhead, map, upwind, fading), 0.7, map.edges));
}

/// The flow that closes in from both sides of a wake. Behind a long cliff, which has no sides, there is none.
struct Curl {
    Grid rightward; ///< From −1 to 1, looking downwind.
    Grid strength;
    Grid top;
};

Curl curlIn(const WindField& wind, const Grid& rock, double significantHeight) {
    if (wind.wake.empty())
        return {Grid(rock.size()), Grid(rock.size()), rock};
    const MapGeometry& map = wind.map;
    const Vector2 along = downwind(wind.flat.from);
    VectorGrid slopes;
    measureSlopes(wind.wake, map, slopes);
    const auto towardsMiddle = [along, gain = 8 * float(significantHeight)](float east, float south) {
        const float pull = gain * (south * along.east - east * along.south);
        return std::copysign(ease(0.02F, 1.0F, std::abs(pull)), pull);
    };
    Grid rightward = mapped(towardsMiddle, slopes.east, slopes.south);
    const double sigma = significantHeight / map.cell / WindField::coarseness;
    // Blurred, to take in the middle of the wake, where the two sides cancel.
    Grid strength = mapped([](float near) { return ease(0.02F, 0.5F, near); },
                           blurred(mapped([](float pull) { return std::abs(pull); }, rightward), sigma / 2, map.edges));
    return {std::move(rightward), std::move(strength),
            blurred(shadowEnvelope(rock, map, along, leeTopSlope), sigma, map.edges)};
}

} // namespace

Eddies::Eddies(const Grid& rock, const WindField& wind, double significantHeight, const Filter& widen) {
    const Vector2 along = downwind(wind.flat.from);
    const Vector2 upwind{-along.east, -along.south};
    const Grid reversed = backflowBefore(rock, wind.map, upwind);
    if (rangeOf(reversed).max == 0 && wind.wake.empty())
        return;
    const Curl curl = curlIn(wind, rock, significantHeight);
    const auto component = [&](float ahead, float right) {
        const auto blended = [=](float back, float rightward, float curling) {
            const float behind = curling * (1 - back);
            return (behind * (onwardSpeed * ahead + inwardSpeed * rightward * right) - backwardSpeed * back * ahead) /
                   (back + behind + 1e-9F);
        };
        return widen(mapped(blended, reversed, curl.rightward, curl.strength));
    };
    direction = {component(along.east, -along.south), component(along.south, along.east)};
    strength =
        widen(mapped([](float back, float curling) { return back + curling * (1 - back); }, reversed, curl.strength));
    top = widen(mapped([](float back, float before, float behind) { return back > 0 ? before : behind; }, reversed,
                       shadowEnvelope(rock, wind.map, upwind, model::eddyTopSlope), curl.top));
    findSpans(wind.map.edges);
}

void Eddies::findSpans(Edges edges) {
    spans_.resize(strength.height());
    forEachRow(strength.size(), [&](int y) {
        const float* below = strength[sampleAt(y + 1, strength.height(), edges)];
        for (int first = 0; first < strength.width(); first += Grid::alignment) {
            const int end = std::min(first + Grid::alignment, strength.width());
            float strongest = 0;
            for (int x = first; x < end; ++x)
                strongest = std::max({strongest, strength[y][x], below[x]});
            if (strongest < 0.01F)
                continue;
            if (spans_[y].empty() || spans_[y].back().end < first)
                spans_[y].push_back({first, end});
            spans_[y].back().end = end;
        }
    });
}

} // namespace khamsin
