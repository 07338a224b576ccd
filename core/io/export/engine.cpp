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

std::array<double, 3> Engine::positionOf(Point place, double height, const MapGeometry& map) const {
    switch (space) {
    case Space::YUp:
        break;
    case Space::YUpLeftHanded:
        return {place.east, height, map.heightMetres() - place.south};
    case Space::ZUp:
        return {place.east, -place.south, height};
    case Space::ZUpLeftHandedCentimetres:
        return {100 * place.east, 100 * place.south, 100 * height};
    }
    return {place.east, height, place.south};
}

QString Engine::axes() const {
    static const QStringList names{
        "m from the north-west corner: x east, y up, z south", "m from the south-west corner: x east, y up, z north",
        "m from the north-west corner: x east, y north, z up", "cm from the north-west corner: x east, y south, z up"};
    return names[int(space)];
}

} // namespace khamsin
