#include "core/io/export/engine.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

std::vector<ImportNumber> numbers(const Layout& layout, ValueRange heights) {
    return {{"depth", Core::tr("Depth"), "Bit 16"},
            {"resolution", Core::tr("Resolution"), layout.tile.width},
            {"byte_order", Core::tr("Byte order"), "Windows"},
            {"flip_vertically", Core::tr("Flip vertically"), false},
            {"terrain_size_x", Core::tr("Terrain size X"), layout.tileExtent().east},
            {"terrain_size_y", Core::tr("Terrain size Y"), double(heights.max) - heights.min},
            {"terrain_size_z", Core::tr("Terrain size Z"), layout.tileExtent().south},
            {"position_y", Core::tr("Position Y"), heights.min}};
}

} // namespace

Engine unityEngine() {
    return {.heightSuffix = "raw",
            .nearestSize = [](GridSize wanted, GridSize) { return nearestPowerOfTwoPlusOne(wanted, 33, 4097); },
            .numbers = numbers,
            .usualSides = {513, 1025, 2049, 4097},
            .southRowFirst = true,
            .weights = Engine::Weights::Splat,
            .splatIsAPowerOfTwo = true,
            .space = Engine::Space::YUpLeftHanded};
}

} // namespace khamsin
