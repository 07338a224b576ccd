#pragma once

#include "core/desert/desert.h"
#include "core/support/progress.h"

#include <QIODevice>

namespace khamsin {

/// The ground as triangles, in metres from the north-west sample: x east, y up and z south.
struct GroundMesh {
    struct Vertex {
        std::array<float, 3> position;
        std::array<float, 3> normal;
        std::array<float, 2> place; ///< On the map, from 0 to 1 eastward and southward.
    };

    std::vector<Vertex> vertices;
    std::vector<unsigned> corners; ///< Three a triangle, anticlockwise from above.
    QByteArray colours{};          ///< A PNG of the whole map.
    Props props{};
};

/// From the ground at `size`, with no more than `triangles`, which go where it bends. Throws Cancelled.
GroundMesh meshOf(const Desert& desert, GridSize size, int triangles, bool withTracks, const Progress& progress);

/// With a node for each object. The mesh may have no vertices, and then there are only those.
void writeGlb(QIODevice& file, const GroundMesh& mesh);
void writeGltf(QIODevice& file, const GroundMesh& mesh);
void writeObj(QIODevice& file, const GroundMesh& mesh);

} // namespace khamsin
