#include "core/io/export/engine.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

/// A landscape is some components each way, and each of those is one or two sections of these many quads a side.
struct Landscape {
    int quads;
    int sections;
    GridSize components;

    GridSize size() const {
        return {components.width * sections * quads + 1, components.height * sections * quads + 1};
    }
};

/// Tiles are pieces of one landscape, which they must divide evenly. World Partition lets that have more components.
Landscape nearestLandscape(GridSize wanted, GridSize tiles) {
    const int mostComponents = tiles.samples() > 1 ? 64 : 32;
    std::vector<Landscape> all;
    for (const int quads : {255, 127, 63, 31, 15, 7}) {
        for (const int sections : {2, 1}) {
            const auto components = [&](int samples, int pieces) {
                int best = 0;
                const auto miss = [&](int count) { return std::abs(count * quads * sections + 1 - samples); };
                for (int count = 1; count <= mostComponents; ++count)
                    if ((count * quads * sections + 1) % pieces == 0 && count * quads * sections >= 2 * pieces &&
                        (best == 0 || miss(count) < miss(best)))
                        best = count;
                return best;
            };
            if (const GridSize both{components(wanted.width, tiles.width), components(wanted.height, tiles.height)};
                both.samples() > 0)
                all.push_back({quads, sections, both});
        }
    }
    return std::ranges::min(all, {}, [&](const Landscape& each) {
        return std::abs(each.size().width - wanted.width) + std::abs(each.size().height - wanted.height);
    });
}

GridSize nearestTile(GridSize wanted, GridSize tiles) {
    const GridSize world = nearestLandscape({wanted.width * tiles.width, wanted.height * tiles.height}, tiles).size();
    return {world.width / tiles.width, world.height / tiles.height};
}

std::vector<ImportNumber> numbers(const Layout& layout, ValueRange heights) {
    const Landscape landscape = nearestLandscape(layout.world(), layout.tiles);
    const double span = double(heights.max) - heights.min;
    return {{"section_quads", Core::tr("Section size, in quads"), landscape.quads},
            {"sections_per_component", Core::tr("Sections per component, each way"), landscape.sections},
            {"components_x", Core::tr("Number of components X"), landscape.components.width},
            {"components_y", Core::tr("Number of components Y"), landscape.components.height},
            {"scale_x", Core::tr("Scale X"), 100 * layout.spacing.east},
            {"scale_y", Core::tr("Scale Y"), 100 * layout.spacing.south},
            {"scale_z", Core::tr("Scale Z"), span * 12800 / 65535},
            {"location_z", Core::tr("Location Z"), 100 * (heights.min + span * 32768 / 65535)}};
}

} // namespace

Engine unrealEngine() {
    return {.heightSuffix = "png",
            .nearestSize = nearestTile,
            .numbers = numbers,
            .usualSides = {505, 1009, 2017, 4033, 8129},
            .tilesShareAnEdge = false,
            .green = Green::Down,
            .space = Engine::Space::ZUpLeftHandedCentimetres};
}

} // namespace khamsin
