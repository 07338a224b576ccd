#include "core/objects/impact.h"

#include "core/grid/per_sample.h"
#include "core/sand/flux_law.h"

namespace khamsin {

// In loose sand, the energy goes into lifting what is dug out, so a crater's width goes as its fourth root.
Region digCrater(Desert& desert, Point at, double energy) {
    constexpr double depthOverRadius = 0.3;
    constexpr double rimReach = 2; // In radii.
    const MapGeometry map = desert.map();
    const Settings& settings = desert.settings();
    const double wanted = 0.85 * settings.objects.impact * std::pow(energy / (settings.sand.density * gravity), 0.25);
    // One too small for the cells has the same volume, spread out.
    const Disc disc(map, at, rimReach * std::max(wanted, 1.2 * map.cell));
    const double radius = disc.radius / rimReach;
    const double depth = depthOverRadius * std::min(wanted * wanted * wanted / (radius * radius), radius);
    if (disc.region.empty() || depth < 0.002)
        return {};

    Grid sand = cutOut(desert.layer(Layer::Sand), disc.region, map.edges);
    const Grid& frozen = desert.layer(Layer::Freeze);
    const Grid held = frozen.empty() ? Grid(disc.region.size) : cutOut(frozen, disc.region, map.edges);
    Grid dug(disc.region.size);
    Grid rim(disc.region.size);
    disc.forEachSample([&](int x, int y, Point offset) {
        const double out = offset.length() / radius;
        const double beyond = std::clamp((out - 0.8) / (rimReach - 0.8), 0.0, 1.0);
        dug[y][x] = (1 - held[y][x]) * std::clamp(float(depth * (1 - out * out)), 0.0F, sand[y][x]);
        rim[y][x] = (1 - held[y][x]) * float(beyond * std::pow(1 - beyond, 3));
    });
    if (sumOf(dug) == 0 || sumOf(rim) == 0)
        return {};
    setEach(
        sand,
        [share = float(sumOf(dug) / sumOf(rim))](float there, float less, float more) {
            return there - less + share * more;
        },
        sand, dug, rim);
    pasteIn(desert.touchUp(Layer::Sand), sand, disc.region, map.edges);
    return disc.region;
}

} // namespace khamsin
