#include "core/sand/settle.h"

#include "core/grid/per_sample.h"
#include "core/sand/repose-inl.h"

namespace khamsin {
namespace {

/// One pass from a corner, which carries cuts any distance away from it. True if it cut anything.
bool trimFromCorner(Grid& sand, const Grid& rock, Edges edges, float rise, bool fromEast, bool fromSouth) {
    namespace kernels = HWY_NAMESPACE;
    const int width = sand.width();
    const int height = sand.height();
    const float tolerance = 1e-3F * rise;
    const float alwaysStable = 0.7F * rise; // Under 1 / √2, so it holds along both axes at once.
    bool cut = false;
    for (int j = 0; j < height; ++j) {
        const int y = fromSouth ? height - 1 - j : j;
        const int north = sampleAt(y - 1, height, edges);
        const int south = sampleAt(y + 1, height, edges);
        for (int i = 0; i < width; ++i) {
            const int x = fromEast ? width - 1 - i : i;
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
            const float room =
                kernels::hn::GetLane(kernels::reposeCeiling(kernels::all(across), kernels::all(down), rise));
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
    for (int pass = 0;
         trimFromCorner(sand, rock, map.edges, reposeSlope * float(map.cell), pass % 2 == 1, pass % 4 >= 2);)
        ++pass;
}

} // namespace khamsin
