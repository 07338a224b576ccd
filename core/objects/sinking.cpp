#include "core/objects/sinking.h"

#include "core/wind/obstacles.h"

namespace khamsin {

Bed bedOf(const Prop& prop, const Footing& ground) {
    const double rock = ground.rockAt(prop.at);
    if (!isLarge(prop, ground.map))
        return {rock, rock + ground.sandAt(prop.at)};
    const auto [across, up, along] = prop.extent();
    const Point ahead = prop.facing() * (along / 2 + 1.5 * ground.map.cell);
    const Point aside = prop.facing().turnedRight() * (across / 2 + 1.5 * ground.map.cell);
    double around = 0;
    double deepest = 0;
    for (const Point offset : {ahead, aside, ahead * -1, aside * -1}) {
        around += std::max(ground.heightAt(prop.at + offset), rock) / 4;
        deepest = std::max(deepest, ground.sandAt(prop.at + offset));
    }
    // A cliff beside it is no sand to lie in.
    return {rock, std::min(around, rock + std::max(ground.sandAt(prop.at), deepest))};
}

double floatingDepth(const Prop& prop, const Settings& settings) {
    // Its shape is taken for a prism, so it displaces its whole volume once it is just covered.
    const double share = prop.density / (settings.objects.buoyancy * settings.sand.density);
    const double free = share <= 1 ? share : 1e6;
    return prop.height() * std::min(free, prop.deepest.value_or(free));
}

double restingBase(Prop& prop, const Bed& bed, const Settings& settings) {
    const double seat = floatingDepth(prop, settings);
    // Made lighter, it comes up by as much as it had sunk too far.
    if (const double before = std::exchange(prop.seat, seat); seat < before && !prop.pinned)
        prop.base += std::max(std::min(before, bed.surface - prop.base) - seat, 0.0);
    return std::max(prop.pinned ? prop.base : std::min(prop.base, bed.surface - seat), bed.rock);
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
