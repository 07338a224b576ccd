#pragma once

#include "editor/viewport/camera.h"

#include <QVector4D>

namespace khamsin {

/// The cells along each side of a patch of the ground's mesh.
constexpr int patchCells = 16;

/// A square of the ground's mesh, in samples of the snapshot.
struct Patch {
    enum Side { West, North, East, South };

    float left;
    float top;
    float step; ///< From one vertex to the next.
    /// A bit for each side along which the neighbour has cells twice as large. The patch leaves out every other vertex
    /// there, so no crack opens.
    int stitched;

    float side() const { return step * patchCells; }
};

/// About `most` patches that cover the ground in view, nearest first. They are smallest where the ground is close and
/// creased. Only those that show in the `part` of the view are returned.
std::vector<Patch> choosePatches(const Snapshot& snapshot, const Camera& camera, QSize view, int most, QRect part);

/// As the shaders take them.
std::vector<QVector4D> groundInstances(const std::vector<Patch>& patches);
/// One for each side of a patch that is on the map's edge.
std::vector<QVector4D> wallInstances(const std::vector<Patch>& patches, GridSize samples);

} // namespace khamsin
