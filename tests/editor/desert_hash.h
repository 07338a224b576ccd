#pragma once

#include "core/desert/earthwork_table.h"
#include "core/desert/settings_table.h"
#include "tests/support/scenes.h"

#include <QCryptographicHash>
#include <QIODevice>
#include <QJsonDocument>
#include <QJsonObject>

namespace khamsin::test {

inline QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex().left(12);
}

/// The map, settings, clock, paths and layers, a line each, so that a comparison shows which differs.
inline QStringList groundOf(const Desert& desert) {
    const MapGeometry map = desert.map();
    const Clock& clock = desert.clock;
    const auto digest = [](const QJsonObject& object) { return digestOf(QJsonDocument(object).toJson()); };
    QStringList lines{QString::asprintf("%dx%d, %.17g m", map.size.width, map.size.height, map.cell),
                      "settings " + digest(QJsonObject::fromVariantMap(settingsTable().valuesOf(desert.settings()))),
                      QString::asprintf("step %lld, %.17g s, %.17g in, %.17g out", qint64(clock.step), clock.seconds,
                                        clock.sandIn, clock.sandOut)};
    for (const LayerInfo& info : storedLayers())
        lines << info.key + ' ' + digestOf(rawBytes(desert.layer(info.layer)));
    for (const Earthwork& path : desert.earthworks)
        lines << path.name + ' ' + digest(jsonOf(path));
    return lines;
}

/// Of all that an edit may change.
inline QByteArray hashOf(const Desert& desert) {
    QByteArray plain;
    QDataStream stream(&plain, QIODevice::WriteOnly);
    stream << groundOf(desert) << qint64(desert.scenery.props.size()) << qint64(desert.milestones.size());
    for (const Track& track : desert.scenery.tracks.all())
        stream << track.east << track.south << track.depth;
    for (const auto& [name, grid] : desert.carried())
        stream << name.c_str() << rawBytes(grid);
    return digestOf(plain).toLatin1();
}

} // namespace khamsin::test
