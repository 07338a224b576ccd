#pragma once

#include "editor/viewport/camera.h"
#include "editor/viewport/scenery_snapshot.h"

#include <QImage>

namespace khamsin {

/// Objects and tracks, parted between the ground's picture and the overlay.
struct ShownScenery {
    SceneryPointer settled{};  ///< Drawn with the ground, but for those that are `moving`. Null for none.
    SceneryPointer latest{};   ///< Where those are.
    std::vector<int> moving{}; ///< Their ids, in order.
};

struct Quality {
    int patches;       ///< Of the ground's mesh.
    float resolution;  ///< The share of the frame's width and height that is drawn.
    bool fine = false; ///< With ripples, sharp brinks, the texture of rock, bushes and smoothed edges.

    bool operator==(const Quality&) const = default;
};

/// All that one picture depends on.
struct Frame {
    SnapshotPointer snapshot;
    Camera camera;
    QSize size; ///< In pixels.
    Quality quality{};
    ViewSettings view{};           ///< But the sun and the kind of analysis are the snapshot's.
    double seconds = 0;            ///< Of the streamlines and the blowing sand.
    std::optional<Layer> tinted{}; ///< One of the snapshot's factors, to colour the ground by.
    QImage reference{};            ///< From readReference().
    QRect tile{};                  ///< The part of the picture to draw, if not all.
    ShownScenery scenery{};

    QRect part() const { return tile.isNull() ? QRect({}, size) : tile; }
};

} // namespace khamsin
