#include "core/sand/settle.h"

#include "core/grid/per_sample.h"
#include "core/grid/region.h"
#include "core/sand/repose-inl.h"

namespace khamsin {
namespace {

/// One pass over a tile from a corner, which carries cuts any distance away from it. True if it cut anything.
bool trimFromCorner(Grid& sand, const Grid& rock, const Region& tile, Edges edges, float rise, bool fromEast,
                    bool fromSouth) {
    namespace kernels = HWY_NAMESPACE;
    const int width = sand.width();
    const int height = sand.height();
    const float tolerance = 1e-3F * rise;
    const float alwaysStable = 0.7F * rise; // Under 1 / √2, so it holds along both axes at once.
    bool cut = false;
    for (int j = 0; j < tile.size.height; ++j) {
        const int y = fromSouth ? tile.bottom() - 1 - j : tile.top + j;
        const int north = sampleAt(y - 1, height, edges);
        const int south = sampleAt(y + 1, height, edges);
        for (int i = 0; i < tile.size.width; ++i) {
            const int x = fromEast ? tile.right() - 1 - i : tile.left + i;
            float& depth = sand[y][x];
            if (depth == 0)
                continue;
            const auto above = [&](int row, int column) {
                return (rock[row][column] - rock[y][x]) + (sand[row][column] - depth);
            };
            const float across =
                std::min(above(y, sampleAt(x - 1, width, edges)), above(y, sampleAt(x + 1, width, edges)));
            const float down = std::min(above(north, x), above(south, x));
            if (std::min(across, down) > -alwaysStable)
                continue;
            const float room = kernels::hn::GetLane(
                kernels::reposeCeiling(kernels::all(across), kernels::all(down), kernels::all(rise)));
            if (room < -tolerance && depth + room < depth) {
                depth = std::max(depth + room, 0.0F);
                cut = true;
            }
        }
    }
    return cut;
}

} // namespace

void buryRockDetail(Grid& sand, const Grid& rock, const Grid& smoothRock) {
    const auto buried = [](float depth, float rough, float smooth) {
        return depth + std::clamp(smooth - rough, -depth, depth);
    };
    setEach(sand, buried, sand, rock, smoothRock);
}

void trimToRepose(Grid& sand, const Grid& rock, const MapGeometry& map, float reposeSlope) {
    constexpr int side = 32;
    const GridSize tiles{(sand.width() + side - 1) / side, (sand.height() + side - 1) / side};
    // A tile is looked at again only after a cut in a tile beside it.
    std::vector<int> lastCut(tiles.samples(), 0);
    int round = 0;
    const auto isUnsettled = [&](int x, int y) {
        const auto lastCutAt = [&](int column, int row) {
            return lastCut[sampleAt(row, tiles.height, map.edges) * tiles.width +
                           sampleAt(column, tiles.width, map.edges)];
        };
        return std::max({lastCutAt(x - 1, y), lastCutAt(x + 1, y), lastCutAt(x, y - 1), lastCutAt(x, y + 1)}) >=
               round - 1;
    };
    const auto trimRow = [&](int y) {
        for (int x = 0; x < tiles.width; ++x) {
            if (!isUnsettled(x, y))
                continue;
            const Region tile = Region{x * side, y * side, {side, side}}.clipped(sand.size());
            for (int pass = 0; trimFromCorner(sand, rock, tile, map.edges, reposeSlope * float(map.cell), pass % 2 == 1,
                                              pass % 4 >= 2);
                 ++pass)
                lastCut[y * tiles.width + x] = round;
        }
    };
    do {
        ++round;
        // Rows of tiles that touch never run together, so the threads cannot change the result.
        for (const int parity : {0, 1})
            parallelFor(tiles.height / 2, [&](int pair) { trimRow(2 * pair + parity); });
        if (tiles.height % 2 == 1)
            trimRow(tiles.height - 1);
    } while (std::ranges::count(lastCut, round) > 0);
}

} // namespace khamsin
