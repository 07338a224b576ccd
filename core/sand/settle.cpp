#include "core/sand/settle.h"

#include "core/grid/per_sample.h"
#include "core/grid/tiles.h"
#include "core/sand/repose-inl.h"

namespace khamsin {
namespace {

constexpr int tileSide = 32;

/// A row of the ground, and those beside it.
class GroundRow {
public:
    GroundRow(Grid& sand, const Grid& rock, int y, Edges edges)
        : width_(sand.width()), edges_(edges), sand_(sand[y]), rock_(rock[y]),
          toNorth_(rock[sampleAt(y - 1, rock.height(), edges)] - rock_),
          toSouth_(rock[sampleAt(y + 1, rock.height(), edges)] - rock_) {}

    /// Carries cuts from one end of a tile to the other. True if it cut anything.
    bool trim(const Region& tile, float rise, bool fromEast) {
        // Most sand is at rest, and finding the remainder vectorises where cutting does not.
        std::array<float, tileSide> squaredFalls{};
        squaredFalls.fill(std::numeric_limits<float>::infinity());
        for (int x = std::max(tile.left, 1), end = std::min(tile.right(), width_ - 1); x < end; ++x) {
            const float across = std::min(lowerOf(x, x - 1, x + 1), 0.0F);
            const float down = std::min(lowerOf(x, x + toNorth_, x + toSouth_), 0.0F);
            squaredFalls[x - tile.left] = sand_[x] == 0 ? 0 : across * across + down * down;
        }
        const float atRest = rise * rise * (1 + 1.8F * tolerance);
        bool cut = false;
        bool cutLast = false;
        for (int step = 0; step < tile.size.width; ++step) {
            const int i = fromEast ? tile.size.width - 1 - step : step;
            cutLast = (cutLast || squaredFalls[i] > atRest) && trimAt(tile.left + i, rise);
            cut = cut || cutLast;
        }
        return cut;
    }

private:
    static constexpr float tolerance = 1e-3F;

    /// How far the lower of two other samples is above this one.
    float lowerOf(int x, std::ptrdiff_t first, std::ptrdiff_t second) const {
        const auto above = [&](std::ptrdiff_t other) { return (rock_[other] - rock_[x]) + (sand_[other] - sand_[x]); };
        return std::min(above(first), above(second));
    }

    bool trimAt(int x, float rise) {
        namespace kernels = HWY_NAMESPACE;
        const float across = lowerOf(x, sampleAt(x - 1, width_, edges_), sampleAt(x + 1, width_, edges_));
        const float down = lowerOf(x, x + toNorth_, x + toSouth_);
        const float room =
            kernels::hn::GetLane(kernels::reposeCeiling(kernels::all(across), kernels::all(down), kernels::all(rise)));
        const float left = std::max(sand_[x] + room, 0.0F);
        const bool cuts = room < -tolerance * rise && left < sand_[x];
        if (cuts)
            sand_[x] = left;
        return cuts;
    }

    int width_;
    Edges edges_;
    float* sand_;
    const float* rock_;
    std::ptrdiff_t toNorth_;
    std::ptrdiff_t toSouth_;
};

/// One pass over a tile from a corner, which carries cuts any distance away from it. True if it cut anything.
bool trimFromCorner(Grid& sand, const Grid& rock, const Region& tile, Edges edges, float rise, bool fromEast,
                    bool fromSouth) {
    bool cut = false;
    for (int j = 0; j < tile.size.height; ++j)
        cut |=
            GroundRow(sand, rock, fromSouth ? tile.bottom() - 1 - j : tile.top + j, edges).trim(tile, rise, fromEast);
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
    const Tiling tiling{sand.size(), {tileSide, tileSide}};
    const GridSize tiles = tiling.count();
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
            const Region tile = tiling.at(x, y);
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
