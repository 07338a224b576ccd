#include "editor/viewport/snapshot.h"

#include "core/support/angles.h"

namespace khamsin {

Point wayOfAir(std::uint8_t bearing) {
    static const auto ways = [] {
        std::array<Point, 256> all;
        for (std::size_t i = 0; i < all.size(); ++i) {
            const Vector2 way = downwind(360 * (double(i) + 0.5) / 255.9);
            all[i] = {way.east, way.south};
        }
        return all;
    }();
    return ways[bearing];
}

Point Snapshot::spacing() const {
    return map.spacingAt(height.size());
}

float Snapshot::heightAt(Point place) const {
    if (closeUp) {
        const Region& region = closeUp->region;
        const Point within = place - Point{double(region.left), double(region.top)} * map.cell;
        if (const MapGeometry part{region.size, map.cell}; part.contains(within.east, within.south))
            return valueAt(closeUp->height, part, within.east, within.south);
    }
    return valueAt(height, map, place.east, place.south);
}

float Snapshot::foot() const {
    // In coarse steps, so that the block does not bob as troughs deepen.
    const double thickness = map.longestSide() / 60;
    return float(thickness * std::floor(std::min(heights.min, lowestRock) / thickness - 0.5));
}

} // namespace khamsin
