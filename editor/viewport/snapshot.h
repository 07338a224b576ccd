#pragma once

#include "core/desert/desert.h"
#include "core/wind/wind_field.h"
#include "editor/viewport/relief.h"
#include "editor/viewport/view_settings.h"

#include <QByteArray>
#include <QStringList>

#include <memory>

namespace khamsin {

/// A part of a large map at its full resolution.
struct CloseUp {
    Region region; ///< In samples of the map.
    Grid height;
    QByteArray surface;
    QByteArray cover;
};

/// What the view needs of a desert at one moment. Its grids cover the whole map, but may be coarser.
struct Snapshot {
    MapGeometry map;
    Settings settings;
    Clock clock;
    std::shared_ptr<const WindFields> winds;
    Grid height;
    Grid sand;
    ValueRange heights;
    QByteArray surface; ///< See packSurface().
    QStringList warnings;
    /// The layers in use that are not heights or depths, such as the mask.
    std::map<Layer, std::shared_ptr<const Grid>> factors;
    QByteArray cover{}; ///< See packCover(). Empty where there is none.
    /// The four channels of Air as bytes, on a coarse grid.
    QByteArray air{};
    GridSize airSize{};
    /// Snapshots of one series differ only within the later one's `retouched`, which is in samples of their grids.
    std::uint64_t series = 0;
    Region retouched{};
    Sun sun{};
    QByteArray ambience{}; ///< See packAmbience(); on a coarse grid.
    GridSize ambienceSize{};
    float lowestRock = 0; ///< Along the edges.
    Relief relief{};
    Analysis analysis = Analysis::None;
    std::shared_ptr<const Grid> measured{}; ///< See measure().
    /// The size of any close-up that a snapshot of this map may have; nothing where its own grids are as fine.
    GridSize closeUpSize{};
    std::shared_ptr<const CloseUp> closeUp{};
    Earthworks earthworks{};

    /// The height at which the block that the map is drawn on ends.
    float foot() const;
    /// In metres, from one sample of the grids to the next.
    Point spacing() const;
    /// From the close-up, where there is one.
    float heightAt(Point place) const;
    /// Null if it is not in use.
    const Grid* factor(Layer layer) const { return factors.contains(layer) ? factors.at(layer).get() : nullptr; }
};

/// The unit vector that the wind blows along, from the first byte of a texel of Snapshot::air.
Point wayOfAir(std::uint8_t bearing);

using SnapshotPointer = std::shared_ptr<const Snapshot>;

} // namespace khamsin
