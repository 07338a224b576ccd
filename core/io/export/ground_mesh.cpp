#include "core/io/export/ground_mesh.h"

#include "core/grid/resample.h"
#include "core/io/export/raster.h"
#include "core/io/export/triangulate.h"
#include "core/surface/materials.h"

#include <QBuffer>

namespace khamsin {
namespace {

/// No finer than `size`, and with about `cells` in all at most.
GridSize limitedTo(double cells, GridSize size, Edges edges) {
    return coarserSize(size, std::max(std::sqrt(size.samples() / cells), 1.0), edges);
}

GroundMesh meshOver(Survey& survey, int triangles) {
    const MapGeometry& map = survey.map;
    const int across = cellsSpanned(survey.size.width, map.edges);
    const int down = cellsSpanned(survey.size.height, map.edges);
    const Grid& height = survey.height();
    VectorGrid slopes;
    measureSlopes(height, map, slopes);
    GroundMesh mesh;
    std::vector<unsigned> numbers(std::size_t(across + 1) * (down + 1)); // Of each sample's vertex, from 1.
    for (const Corner corner : triangulate(height, map.edges, triangles)) {
        unsigned& number = numbers[std::size_t(corner.y) * (across + 1) + corner.x];
        if (number == 0) {
            const auto at = [&](const Grid& grid) { return grid[corner.y % grid.height()][corner.x % grid.width()]; };
            const float up = 1 / std::hypot(1.0F, at(slopes.east), at(slopes.south));
            const Point place{double(corner.x) / across, double(corner.y) / down};
            mesh.vertices.push_back(
                {{float(place.east * map.widthMetres()), at(height), float(place.south * map.heightMetres())},
                 {-up * at(slopes.east), up, -up * at(slopes.south)},
                 {float(place.east), float(place.south)}});
            number = unsigned(mesh.vertices.size());
        }
        mesh.corners.push_back(number - 1);
    }
    return mesh;
}

QByteArray colourPicture(const Desert& desert, GridSize size, const Progress& progress) {
    Survey survey(desert, limitedTo(2049.0 * 2049, size, desert.map().edges));
    QBuffer picture;
    picture.open(QIODevice::WriteOnly);
    writePng(picture, {colourOf(survey), {0, 1}, {}, 8, progress});
    return picture.data();
}

} // namespace

GroundMesh meshOf(const Desert& desert, GridSize size, int triangles, bool withTracks, const Progress& progress) {
    constexpr double cellsPerTriangle = 8; // More would show no more.
    const Edges edges = desert.map().edges;
    const bool whole = 2L * cellsSpanned(size.width, edges) * cellsSpanned(size.height, edges) <= triangles;
    // Twice as fine, if that is allowed, since a grid of nearly the map's own size would blur it.
    const GridSize finest =
        limitedTo(std::max(cellsPerTriangle * triangles, 1e5), {2 * size.width, 2 * size.height}, edges);
    Survey survey(desert, whole ? size : sizeToThin(finest, edges), Green::Up, withTracks, within(progress, 0, 3));
    GroundMesh mesh = meshOver(survey, triangles);
    mesh.colours = colourPicture(desert, size, within(progress, 2, 3));
    mesh.props = desert.scenery.props;
    return mesh;
}

} // namespace khamsin
