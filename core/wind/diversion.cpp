// The air is a layer whose depth d is less over an obstacle, and none of it is lost: ∇·(d (w + ∇φ)) = φ / L². So it
// slows before an obstacle, goes around, and speeds up in a gap. The leak over L stands for air that goes over the top.
#include "core/wind/diversion.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/support/angles.h"
#include "core/support/easing.h"

namespace khamsin {
namespace {

constexpr int mostCells = 256;
constexpr double cellsPerHeight = 4;
constexpr double surroundingsPerHeight = 12;
constexpr float leakCells = 40; // Of the finest grid: how far an obstacle is felt.
constexpr int sweeps = 24;
constexpr float overRelaxation = 1.6F;

/// 1 where the ground stands well over `height` above the land around it.
Grid obstaclesOn(const Grid& ground, double cell, Edges edges, double height) {
    const double sigma = std::min(surroundingsPerHeight * height / cell, double(mostCells));
    Grid base = blurred(ground, sigma, edges);
    // So that a mesa is not counted among its own surroundings.
    base = blurred(mapped([](float low, float actual) { return std::min(low, actual); }, base, ground), sigma, edges);
    return mapped(
        [tall = float(height)](float actual, float low) { return ease(0.75F * tall, 1.25F * tall, actual - low); },
        ground, base);
}

/// The layer of air between the samples of one grid.
class AirLayer {
public:
    AirLayer(const Grid& depth, Edges edges, float leak)
        : size_(depth.size()), edges_(edges), toEast_(size_), toSouth_(size_), perTotal_(size_) {
        for (int y = 0; y < size_.height; ++y) {
            for (int x = 0; x < size_.width; ++x) {
                toEast_[y][x] = 2 / (1 / depth[y][x] + 1 / depth[y][column(x + 1)]);
                toSouth_[y][x] = 2 / (1 / depth[y][x] + 1 / depth[row(y + 1)][x]);
            }
        }
        for (int y = 0; y < size_.height; ++y)
            for (int x = 0; x < size_.width; ++x)
                perTotal_[y][x] =
                    1 / (toEast_[y][x] + toEast_[y][column(x - 1)] + toSouth_[y][x] + toSouth_[row(y - 1)][x] + leak);
    }

    /// Brings `potential` nearer to the one for a wind that crosses `wind` metres of it in a cell.
    void relax(Grid& potential, Vector2 wind) const {
        for (int pass = 0; pass < 2 * sweeps; ++pass) {
            for (int y = 0; y < size_.height; ++y) {
                float* here = potential[y];
                const float* north = potential[row(y - 1)];
                const float* south = potential[row(y + 1)];
                const float* toNorth = toSouth_[row(y - 1)];
                for (int x = (y + pass) % 2; x < size_.width; x += 2) {
                    const int west = column(x - 1);
                    const float pull = toEast_[y][x] * (here[column(x + 1)] + wind.east) +
                                       toEast_[y][west] * (here[west] - wind.east) +
                                       toSouth_[y][x] * (south[x] + wind.south) + toNorth[x] * (north[x] - wind.south);
                    here[x] += overRelaxation * (pull * perTotal_[y][x] - here[x]);
                }
            }
        }
    }

private:
    int column(int x) const { return sampleAt(x, size_.width, edges_); }
    int row(int y) const { return sampleAt(y, size_.height, edges_); }

    GridSize size_;
    Edges edges_;
    Grid toEast_;
    Grid toSouth_;
    Grid perTotal_;
};

/// From the coarsest grid to the finest, each starting from the last one's answer.
VectorGrid solve(const Grid& depth, const MapGeometry& map, Vector2 wind) {
    Grid potential;
    for (int factor = 16; factor >= 1; factor /= 2) {
        const GridSize size = coarserSize(depth.size(), factor, map.edges);
        potential = potential.empty() ? Grid(size) : resample(potential, size, map.edges);
        const Point spacing = map.spacingAt(size);
        const Vector2 perCell{wind.east * float(spacing.east), wind.south * float(spacing.south)};
        AirLayer(resample(depth, size, map.edges), map.edges, float(factor * factor) / (leakCells * leakCells))
            .relax(potential, perCell);
    }
    VectorGrid added;
    measureSlopes(blurred(potential, 1, map.edges), map, added);
    return added;
}

} // namespace

std::optional<Diversion> divertAround(const Grid& rock, float floor, const MapGeometry& map, double significantHeight,
                                      double blocking) {
    // In metres, so that the map's resolution makes no difference.
    const double cells = std::clamp(map.longestSide() * cellsPerHeight / significantHeight, 16.0, double(mostCells));
    const auto samples = [&](double metres) {
        return std::max(int(std::ceil(cells * metres / map.longestSide())) + (map.edges == Edges::Open ? 1 : 0), 2);
    };
    const GridSize size{samples(map.widthMetres()), samples(map.heightMetres())};
    const double cell = map.longestSide() / cellsSpanned(std::max(size.width, size.height), map.edges);
    const Grid ground = mapped([=](float height) { return std::max(height, floor); }, resample(rock, size, map.edges));
    const Grid obstacles = obstaclesOn(ground, cell, map.edges, significantHeight);
    if (blocking == 0 || rangeOf(obstacles).max == 0)
        return std::nullopt;
    Diversion diversion;
    diversion.blocked = mapped([most = float(blocking)](float obstacle) { return most * obstacle; }, obstacles);
    const Grid depth = mapped([](float blocked) { return 1 - blocked; }, diversion.blocked);
    parallelFor(2, [&](int axis) {
        (axis == 0 ? diversion.ofEastward : diversion.ofSouthward) = solve(depth, map, {float(1 - axis), float(axis)});
    });
    return diversion;
}

} // namespace khamsin
