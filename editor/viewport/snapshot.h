#pragma once

#include "core/desert/desert.h"
#include "core/finish/finisher.h"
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
    std::shared_ptr<const WindFields> winds;
    Grid height;
    Grid sand;
    ValueRange heights;
    /// Four bytes a sample: sunlight, skylight, sand cover and steepness. Lighting the map here, once, leaves the
    /// shader so little to do that software OpenGL keeps up.
    QByteArray surface;
    QStringList warnings;
    /// The layers in use that are not heights or depths, such as the mask.
    std::map<Layer, std::shared_ptr<const Grid>> factors;
    /// Four bytes a sample: plants, moisture, the shore and the depth of water. Empty where there are none of those.
    QByteArray cover{};
    /// The four channels of Air as bytes, on a coarse grid.
    QByteArray air{};
    GridSize airSize{};
    /// Snapshots of one series differ only within the later one's `retouched`, which is in samples of their grids.
    std::uint64_t series = 0;
    Region retouched{};

    /// The height at which the block that the map is drawn on ends.
    float foot() const;
};

using SnapshotPointer = std::shared_ptr<const Snapshot>;

/// Makes snapshots of one desert, on any thread, and reuses what it can from one to the next.
class SnapshotMaker {
public:
    /// The grids have at most `maxSide` samples a side.
    explicit SnapshotMaker(int maxSide = 2049) : maxSide_(maxSide) {}

    SnapshotPointer take(const Desert& desert, std::shared_ptr<const WindFields> winds, const Sun& sun);
    /// The last snapshot, brought up to date around the samples that have `changed`. The wind and long shadows lag.
    SnapshotPointer retouch(const Desert& desert, const Region& changed);

private:
    void relight(Snapshot& snapshot, const Region& region);

    int maxSide_;
    Finisher ground_;
    SnapshotPointer last_;
    Sun sun_;
    Grid shadow_;
    std::map<Layer, std::uint64_t> revisions_; // Of the factors.
};

} // namespace khamsin
