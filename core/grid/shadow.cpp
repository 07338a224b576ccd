#include "core/grid/shadow.h"

namespace khamsin {
namespace {

/// The indices of `count` samples, in the order in which a wind with this component passes them.
struct DownwindOrder {
    int count;
    float component;
    Edges edges;

    int operator[](int i) const { return sampleAt(component < 0 ? count - 1 - i : i, count, edges); }
};

} // namespace

Grid shadowEnvelope(Grid heights, const MapGeometry& map, Vector2 along, float slope) {
    // e = max(h, e one cell upwind − drop), which visiting upwind cells first solves in one pass.
    const float east = std::abs(along.east);
    const float south = std::abs(along.south);
    const float scale = 1 / (east + south - east * south);
    const float fromSide = east * (1 - south) * scale;
    const float fromRow = south * (1 - east) * scale;
    const float fromCorner = east * south * scale;
    const float drop = slope * float(map.widthMetres() / cellsSpanned(heights.width(), map.edges)) * scale;
    const DownwindOrder columns{heights.width(), along.east, map.edges};
    const DownwindOrder rows{heights.height(), along.south, map.edges};

    // On a wrapping map, a second pass carries shadows across the seam.
    for (int pass = 0; pass < (map.edges == Edges::Wrap ? 2 : 1); ++pass) {
        for (int j = 0; j < rows.count; ++j) {
            float* here = heights[rows[j]];
            const float* upwindRow = heights[rows[j - 1]];
            float side = here[columns[-1]];
            float corner = upwindRow[columns[-1]];
            for (int i = 0; i < columns.count; ++i) {
                const int x = columns[i];
                const float fromUpwindRow = fromRow * upwindRow[x] + fromCorner * corner - drop;
                corner = upwindRow[x];
                here[x] = side = std::max(here[x], fromSide * side + fromUpwindRow);
            }
        }
    }
    return heights;
}

} // namespace khamsin
