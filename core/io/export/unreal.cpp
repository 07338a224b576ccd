#include "core/io/export/engine.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

/// A landscape is up to 32 components each way, and each of those is one or two sections of these many quads a side.
struct Landscape {
    int quads;
    int sections;
    GridSize components;

    GridSize size() const {
        return {components.width * sections * quads + 1, components.height * sections * quads + 1};
    }
};

Landscape nearestLandscape(GridSize wanted) {
    std::vector<Landscape> all;
    for (const int quads : {255, 127, 63, 31, 15, 7}) {
        for (const int sections : {2, 1}) {
            const auto components = [&](int samples) {
                return std::clamp(int(std::lround((samples - 1.0) / (quads * sections))), 1, 32);
            };
            all.push_back({quads, sections, {components(wanted.width), components(wanted.height)}});
        }
    }
    return std::ranges::min(all, {}, [&](const Landscape& each) {
        return std::abs(each.size().width - wanted.width) + std::abs(each.size().height - wanted.height);
    });
}

std::vector<ImportNumber> numbers(const Layout& layout, ValueRange heights) {
    const Landscape landscape = nearestLandscape(layout.tile);
    const double span = double(heights.max) - heights.min;
    return {{"section_quads", Core::tr("Section size, in quads"), landscape.quads},
            {"sections_per_component", Core::tr("Sections per component, each way"), landscape.sections},
            {"components_x", Core::tr("Number of components X"), landscape.components.width * layout.tiles.width},
            {"components_y", Core::tr("Number of components Y"), landscape.components.height * layout.tiles.height},
            {"scale_x", Core::tr("Scale X"), 100 * layout.spacing.east},
            {"scale_y", Core::tr("Scale Y"), 100 * layout.spacing.south},
            {"scale_z", Core::tr("Scale Z"), span * 12800 / 65535},
            {"location_z", Core::tr("Location Z"), 100 * (heights.min + span * 32768 / 65535)}};
}

} // namespace

Engine unrealEngine() {
    return {.heightSuffix = "png",
            .nearestSize = [](GridSize wanted) { return nearestLandscape(wanted).size(); },
            .numbers = numbers,
            .usualSides = {505, 1009, 2017, 4033, 8129},
            .tilesShareAnEdge = false,
            .green = Green::Down};
}

} // namespace khamsin
