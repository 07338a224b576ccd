#include "core/io/export/engine.h"

namespace khamsin {

const Engine& engineOf(EngineKind kind) {
    static const std::array engines{unrealEngine(),   unityEngine(),   terrain3dEngine(),
                                    hterrainEngine(), blenderEngine(), povRayEngine()};
    return engines.at(std::size_t(kind) - 1);
}

GridSize nearestPowerOfTwoPlusOne(GridSize wanted, int smallest, int largest) {
    const int cells = std::max(wanted.width, wanted.height) - 1;
    int nearest = smallest - 1;
    while (nearest < largest - 1 && 2 * cells >= 3 * nearest)
        nearest *= 2;
    return {nearest + 1, nearest + 1};
}

} // namespace khamsin
