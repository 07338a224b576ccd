#include "core/io/export/object_list.h"

#include "core/objects/shapes.h"
#include "core/objects/sinking.h"

#include <QJsonObject>

namespace khamsin {

QJsonArray listOfObjects(const Props& props, const Footing& ground, const Engine& engine) {
    const std::array origin = engine.positionOf({}, 0, ground.map);
    const double unit = engine.positionOf({1, 0}, 0, ground.map)[0];
    // In a mirror, a turn about an axis is the opposite turn about that axis's image.
    const double handedness = engine.space == Engine::Space::YUp || engine.space == Engine::Space::ZUp ? 1 : -1;
    QJsonArray list;
    for (const Prop& prop : props) {
        const auto [x, y, z] = engine.positionOf(prop.at, prop.base + prop.height() / 2, ground.map);
        const auto [east, up, south, cosine] = prop.rotation();
        const std::array axis = engine.positionOf({east, south}, up, ground.map);
        QJsonArray rotation;
        for (std::size_t i = 0; i < axis.size(); ++i)
            rotation.append(handedness * (axis[i] - origin[i]) / unit);
        rotation.append(cosine);
        list.append(QJsonObject{{"id", prop.id},
                                {"shape", infoOf(prop.shape).key},
                                {"mesh", prop.mesh->name},
                                {"position", QJsonArray{x, y, z}},
                                {"rotation", rotation},
                                {"scale", prop.size},
                                {"at", QJsonArray{prop.at.east, prop.at.south}},
                                {"base_m", prop.base},
                                {"turn", prop.turn},
                                {"lean", prop.lean},
                                {"density", prop.density},
                                {"mass_kg", massOf(prop)},
                                {"pinned", prop.pinned},
                                {"sink_depth_m", sinkDepthOf(prop, ground)},
                                {"buried", isBuried(prop, ground)}});
    }
    return list;
}

} // namespace khamsin
