#pragma once

#include "core/grid/grid.h"
#include "core/grid/parallel.h"

namespace khamsin {

/// A rectangle of samples. On a wrapping map it may run past the edges.
struct Region {
    int left = 0;
    int top = 0;
    GridSize size;

    bool empty() const { return size.width <= 0 || size.height <= 0; }
    int right() const { return left + size.width; }
    int bottom() const { return top + size.height; }
    Region grown(int margin) const {
        return {left - margin, top - margin, {size.width + 2 * margin, size.height + 2 * margin}};
    }
    /// The smallest that holds both.
    Region united(const Region& other) const;
    Region clipped(GridSize grid) const;
};

/// The samples of the map that lie between two opposite corners.
Region regionBetween(Point from, Point to, const MapGeometry& map);

/// A round piece of a map, and the samples that cover it once each.
struct Disc {
    /// On a wrapping map it is made no wider than the map, so that it does not meet itself.
    Disc(const MapGeometry& geometry, Point middle, double wantedRadius);

    /// From the centre to a sample, which is counted from the region's corner.
    Point offsetOf(int x, int y) const {
        return Point{(region.left + x) * map.cell, (region.top + y) * map.cell} - centre;
    }

    /// Calls `work(x, y, offset)` for each sample of the region, on all threads.
    template <class Work>
    void forEachSample(const Work& work) const {
        forEachRow(region.size, [&](int y) {
            for (int x = 0; x < region.size.width; ++x)
                work(x, y, offsetOf(x, y));
        });
    }

    MapGeometry map;
    Point centre;
    double radius;
    Region region; ///< Empty if it misses the map.
};

/// A copy of part of a grid. Beyond an open edge, the edge's samples repeat.
Grid cutOut(const Grid& grid, const Region& region, Edges edges);
/// Puts back what cutOut() gave, for a region that covers no sample twice.
void pasteIn(Grid& grid, const Grid& patch, const Region& region, Edges edges);

} // namespace khamsin
