#include "core/objects/sinking.h"

#include "core/wind/obstacles.h"

namespace khamsin {
namespace {

struct Spot {
    double rock;
    double sand;

    double height() const { return rock + sand; }
};

/// Both at once, since this is most of what a tick does.
Spot spotAt(Point place, const Footing& ground) {
    const auto [width, height] = ground.map.size;
    const Point at = place * (1 / ground.map.cell);
    if (!(at.east >= 0 && at.south >= 0 && at.east < width - 1 && at.south < height - 1))
        return {ground.rockAt(place), ground.sandAt(place)};
    const int x = int(at.east);
    const int y = int(at.south);
    const auto between = [&](const Grid& grid) {
        const auto along = [&](const float* row) { return row[x] + (at.east - x) * (row[x + 1] - row[x]); };
        return along(grid[y]) + (at.south - y) * (along(grid[y + 1]) - along(grid[y]));
    };
    return {between(ground.rock), between(ground.sand)};
}

} // namespace

Bed bedOf(const Prop& prop, const Footing& ground) {
    const auto [rock, depth] = spotAt(prop.at, ground);
    Bed bed{rock, rock + depth, rock, rock + depth};
    if (prop.rolls())
        return bed;
    const auto [across, up, along] = prop.extent();
    const bool large = isLarge(prop, ground.map);
    const Point ahead = prop.facing();
    const Point right = ahead.turnedRight();
    double around = 0;
    double deepest = depth;
    for (const auto& [way, side] :
         {std::pair{ahead, along}, {right, across}, {ahead * -1, along}, {right * -1, across}}) {
        const Point edge = prop.at + way * (side / 2);
        const Spot under = spotAt(edge, ground);
        bed.floor = std::min(bed.floor, under.rock);
        bed.brim = std::min(bed.brim, under.height());
        if (large) {
            const Spot beyond = spotAt(edge + way * (1.5 * ground.map.cell), ground);
            around += std::max(beyond.height(), rock) / 4;
            deepest = std::max(deepest, beyond.sand);
        }
    }
    // A cliff beside it is no sand to lie in, and one below it does not swallow it.
    bed.surface = large ? std::min(around, rock + deepest) : bed.surface;
    bed.floor = std::max(bed.floor, rock - 0.6 * up);
    bed.brim = std::max(bed.brim, bed.surface - 0.6 * up);
    return bed;
}

double floatingDepth(const Prop& prop, const Settings& settings) {
    // Its shape is taken for a prism, so it displaces its whole volume once it is just covered.
    const double share = prop.density / (settings.objects.buoyancy * settings.sand.density);
    const double free = share <= 1 ? share : 1e6;
    return prop.height() * std::min(free, prop.deepest.value_or(free));
}

double restingBase(Prop& prop, const Bed& bed, const Settings& settings) {
    prop.base += bed.rock - std::exchange(prop.rock, bed.rock);
    const double seat = floatingDepth(prop, settings);
    // Made lighter, it comes up by as much as it had sunk too far.
    if (const double before = std::exchange(prop.seat, seat); seat < before && !prop.pinned)
        prop.base += std::max(std::min(before, bed.surface - prop.base) - seat, 0.0);
    // A tumbleweed is too light and too open to be buried.
    const double lowest = std::min(bed.surface - seat, bed.brim);
    return std::max(prop.pinned ? prop.base : prop.rolls() ? lowest : std::min(prop.base, lowest), bed.floor);
}

void seat(Props& props, const Footing& ground, const Settings& settings) {
    for (Prop& prop : props) {
        if (prop.flying)
            continue;
        prop.base = restingBase(prop, bedOf(prop, ground), settings);
        prop.climb = 0;
    }
}

} // namespace khamsin
