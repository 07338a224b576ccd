#pragma once

#include "core/grid/region.h"

namespace khamsin {

/// A grid, cut into tiles. Those at its east and south edges may be smaller.
struct Tiling {
    GridSize grid;
    GridSize tile;

    GridSize count() const {
        return {(grid.width + tile.width - 1) / tile.width, (grid.height + tile.height - 1) / tile.height};
    }

    Region at(int column, int row) const { return Region{column * tile.width, row * tile.height, tile}.clipped(grid); }

    /// The number, counted along the rows, of the tile that holds a sample.
    int indexOf(int x, int y) const { return y / tile.height * count().width + x / tile.width; }

    /// Calls `work(row)` for each row of tiles, on all threads. Throws Cancelled.
    template <class Work>
    void forEachRowOfTiles(const Progress& progress, const Work& work) const {
        forEachRow({tile.height * grid.width, count().height}, progress, work);
    }

    /// The same, calling `work(region)` for each tile.
    template <class Work>
    void forEachTile(const Progress& progress, const Work& work) const {
        forEachRowOfTiles(progress, [&](int row) {
            for (int column = 0; column < count().width; ++column)
                work(at(column, row));
        });
    }
};

} // namespace khamsin
