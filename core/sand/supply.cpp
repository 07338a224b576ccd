// A dune carries sand in proportion to its height, so a supply that surges and fades like a passing ridge brings in
// dunes that are already their full size; an even one would leave a flat or bare strip along the edge. The supply
// stops where the edge lies a dune's height above the sand that was laid there, so that it cannot pile up.
#include "core/sand/supply.h"

#include "core/sand/model.h"

#include <libnoise/noisegen.h>

namespace khamsin {
namespace {

constexpr double crestWander = 0.7; // In dunes.
constexpr double windwardShare = 0.75;

} // namespace

Supply::Supply(const Upwind& upwind) : seed_(upwind.seed) {
    if (upwind.map.edges == Edges::Wrap)
        return;
    const GridSize size = upwind.map.size;
    for (int y = 0; y < size.height; ++y) {
        addInlet(upwind, 0, y, {1, 0});
        addInlet(upwind, size.width - 1, y, {-1, 0});
    }
    for (int x = 0; x < size.width; ++x) {
        addInlet(upwind, x, 0, {0, 1});
        addInlet(upwind, x, size.height - 1, {0, -1});
    }
}

void Supply::addInlet(const Upwind& upwind, int x, int y, Vector2 inward) {
    const double cell = upwind.map.cell;
    const auto here = [&](const Grid& grid) { return valueAt(grid, upwind.map, x * cell, y * cell); };
    const float crossing =
        inward.east * here(upwind.air.direction.east) + inward.south * here(upwind.air.direction.south);
    if (crossing <= 0)
        return;
    // In steps of a sixth of an octave, or neighbours would drift out of phase wherever the size varies.
    const float size = std::exp2(std::round(6 * std::log2(here(upwind.duneCells))) / 6);
    const float duneHeight = model::duneAspect * size;
    const float laid = upwind.startingSand.empty() ? 0 : upwind.startingSand[y][x];
    const Vector2 wind = upwind.prevailing;
    inlets_.push_back({.x = x,
                       .y = y,
                       .meanDepth = upwind.supply * model::speed * crossing * here(upwind.air.load),
                       .fullDepth = laid + 0.75F * duneHeight * float(cell),
                       .duneHeight = duneHeight * float(cell),
                       .along = (float(x) * wind.east + float(y) * wind.south) / size,
                       .across = (float(y) * wind.east - float(x) * wind.south) / size,
                       .dunesPerStep = model::crestFlux / duneHeight / size});
}

void Supply::schedule(std::int64_t step, float loadShare) {
    for (Inlet& inlet : inlets_) {
        const double passed = double(step) * inlet.dunesPerStep - inlet.along;
        const double phase =
            passed + crestWander * noise::GradientCoherentNoise3D(0.6 * inlet.across, 0.5 * passed, 0.5, seed_);
        // The brink arrives first, then the long windward slope, then a bare trough.
        const double height = std::max(0.0, 1 - (phase - std::floor(phase)) / windwardShare);
        inlet.depth = loadShare * inlet.meanDepth * float(2 / windwardShare * height);
    }
}

double Supply::blowIn(const Grid& sand, Grid& moving) const {
    double total = 0;
    for (const Inlet& inlet : inlets_) {
        const float room = (inlet.fullDepth - sand[inlet.y][inlet.x]) / (0.5F * inlet.duneHeight);
        const float depth = inlet.depth * std::clamp(room, 0.0F, 1.0F);
        moving[inlet.y][inlet.x] += depth;
        total += depth;
    }
    return total;
}

} // namespace khamsin
