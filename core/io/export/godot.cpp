#include "core/io/export/engine.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

constexpr int regionSide = 256;

GridSize wholeRegions(GridSize wanted, GridSize /*tiles*/) {
    const auto side = [](int samples) {
        return regionSide * std::clamp((samples + regionSide / 2) / regionSide, 1, 32);
    };
    return {side(wanted.width), side(wanted.height)};
}

std::vector<ImportNumber> terrain3dNumbers(const Layout& layout, ValueRange /*heights*/) {
    return {{"region_size", Core::tr("Region size"), regionSide},
            {"vertex_spacing", Core::tr("Vertex spacing"), layout.spacing.east},
            {"import_scale", Core::tr("Import scale"), 1},
            {"height_offset", Core::tr("Height offset"), 0}};
}

std::vector<ImportNumber> hterrainNumbers(const Layout& layout, ValueRange /*heights*/) {
    return {{"resolution", Core::tr("Resolution"), layout.tile.width},
            {"map_scale_x", Core::tr("Map scale X"), layout.spacing.east},
            {"map_scale_y", Core::tr("Map scale Y"), 1},
            {"map_scale_z", Core::tr("Map scale Z"), layout.spacing.south}};
}

} // namespace

Engine terrain3dEngine() {
    return {.heightSuffix = "exr",
            .nearestSize = wholeRegions,
            .numbers = terrain3dNumbers,
            .usualSides = {512, 1024, 2048, 4096, 8192},
            .tilesShareAnEdge = false,
            .needsSquareCells = true};
}

Engine hterrainEngine() {
    return {.heightSuffix = "exr",
            .nearestSize = [](GridSize wanted, GridSize) { return nearestPowerOfTwoPlusOne(wanted, 65, 4097); },
            .numbers = hterrainNumbers,
            .usualSides = {513, 1025, 2049, 4097},
            .weights = Engine::Weights::Splat};
}

} // namespace khamsin
