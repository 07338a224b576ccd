#include "core/io/export/ground_mesh.h"

#include "core/grid/parallel.h"
#include "core/grid/resample.h"
#include "core/io/export/raster.h"
#include "core/surface/materials.h"

#include <QBuffer>
#include <meshoptimizer.h>

namespace khamsin {
namespace {

/// No finer than `size`, and with about `cells` in all at most.
GridSize limitedTo(double cells, GridSize size, Edges edges) {
    return coarserSize(size, std::max(std::sqrt(size.samples() / cells), 1.0), edges);
}

GroundMesh latticeOf(Survey& survey) {
    const MapGeometry& map = survey.map;
    const int across = cellsSpanned(survey.size.width, map.edges);
    const int down = cellsSpanned(survey.size.height, map.edges);
    const Grid& height = survey.height();
    const VectorGrid& slopes = survey.slopes();
    GroundMesh mesh;
    for (int y = 0; y <= down; ++y) {
        for (int x = 0; x <= across; ++x) {
            const auto at = [&](const Grid& grid) { return grid[y % grid.height()][x % grid.width()]; };
            const float up = 1 / std::hypot(1.0F, at(slopes.east), at(slopes.south));
            const Point place{double(x) / across, double(y) / down};
            const auto corner = unsigned(mesh.vertices.size());
            const unsigned below = corner + across + 1;
            mesh.vertices.push_back(
                {{float(place.east * map.widthMetres()), at(height), float(place.south * map.heightMetres())},
                 {-up * at(slopes.east), up, -up * at(slopes.south)},
                 {float(place.east), float(place.south)}});
            if (x < across && y < down)
                mesh.corners.insert(mesh.corners.end(), {corner, below, corner + 1, corner + 1, below, below + 1});
        }
    }
    return mesh;
}

QByteArray colourPicture(const Desert& desert, GridSize size) {
    Survey survey(desert, limitedTo(2049.0 * 2049, size, desert.map().edges));
    QBuffer picture;
    picture.open(QIODevice::WriteOnly);
    writePng(picture, {colourOf(survey), {0, 1}, {}, 8});
    return picture.data();
}

} // namespace

GroundMesh meshOf(const Desert& desert, GridSize size, int triangles) {
    constexpr double cellsPerTriangle = 1.5; // More would take longer to simplify, and show no more.
    const Edges edges = desert.map().edges;
    Survey survey(desert, limitedTo(std::max(cellsPerTriangle * triangles, 1e5), size, edges));
    GroundMesh mesh;
    QByteArray colours;
    parallelFor(2, [&](int job) {
        if (job == 1) {
            colours = colourPicture(desert, size);
            return;
        }
        mesh = latticeOf(survey);
        constexpr std::size_t stride = sizeof(GroundMesh::Vertex);
        std::vector<unsigned>& corners = mesh.corners;
        if (std::ssize(corners) > 3L * triangles)
            corners.resize(meshopt_simplify(corners.data(), corners.data(), corners.size(),
                                            mesh.vertices[0].position.data(), mesh.vertices.size(), stride,
                                            3UL * triangles, 1, 0, nullptr));
        mesh.vertices.resize(meshopt_optimizeVertexFetch(mesh.vertices.data(), corners.data(), corners.size(),
                                                         mesh.vertices.data(), mesh.vertices.size(), stride));
    });
    mesh.colours = colours;
    return mesh;
}

} // namespace khamsin
