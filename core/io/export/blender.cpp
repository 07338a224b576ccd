#include "core/io/export/engine.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

/// For displacing a plane with the heights; the mesh needs none.
std::vector<ImportNumber> numbers(const Layout& layout, ValueRange /*heights*/) {
    return {{"plane_x_m", Core::tr("Plane dimension X"), layout.tileExtent().east},
            {"plane_y_m", Core::tr("Plane dimension Y"), layout.tileExtent().south},
            {"displace_strength", Core::tr("Displace strength"), 1},
            {"displace_midlevel", Core::tr("Displace midlevel"), 0}};
}

} // namespace

Engine blenderEngine() {
    return {.heightSuffix = "exr",
            .nearestSize = [](GridSize wanted, GridSize) { return wanted; },
            .numbers = numbers,
            .space = Engine::Space::ZUp};
}

} // namespace khamsin
