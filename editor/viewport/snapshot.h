#pragma once

#include "core/desert/desert.h"
#include "core/wind/wind_field.h"
#include "editor/viewport/view_settings.h"

#include <QByteArray>
#include <QStringList>

#include <memory>

namespace khamsin {

/// What the view needs of a desert at one moment. Its grids cover the whole map, but may be coarser.
struct Snapshot {
    MapGeometry map;
    Settings settings;
    Clock clock;
    std::shared_ptr<const WindField> wind;
    Grid height;
    Grid sand;
    ValueRange heights;
    /// Four bytes a sample: sunlight, skylight, sand cover and steepness. Lighting the map here, once, leaves the
    /// shader so little to do that software OpenGL keeps up.
    QByteArray surface;
    QStringList warnings;

    /// The height at which the block that the map is drawn on ends.
    float foot() const;
};

using SnapshotPointer = std::shared_ptr<const Snapshot>;

/// May be called on any thread. The grids have at most `maxSide` samples a side.
SnapshotPointer takeSnapshot(const Desert& desert, std::shared_ptr<const WindField> wind, const Sun& sun,
                             int maxSide = 2049);

} // namespace khamsin
