#include "core/objects/sinking.h"

#include "core/wind/obstacles.h"

namespace khamsin {

Bed bedOf(const Prop& prop, const Footing& ground) {
    const double rock = ground.rockAt(prop.at);
    const double depth = ground.sandAt(prop.at);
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
        bed.floor = std::min(bed.floor, ground.rockAt(edge));
        bed.brim = std::min(bed.brim, ground.heightAt(edge));
        if (const Point beyond = edge + way * (1.5 * ground.map.cell); large) {
            around += std::max(ground.heightAt(beyond), rock) / 4;
            deepest = std::max(deepest, ground.sandAt(beyond));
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
