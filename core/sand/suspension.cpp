// The flying flux Q follows dQ/ds = (a q − Q) / L along the wind, where q is the flux near the ground and a the ratio
// of the two shares. The reach L is how far the wind takes a fine grain while it falls, at a speed that goes as its
// density (Stokes); over the map it goes as the cube of the wind's speed, as the flux does. An open edge lets it out,
// and lets in sand.supply of a full load.
#include "core/sand/suspension.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/flux_law.h"
#include "core/sand/model.h"
#include "core/sand/modes.h"

namespace khamsin {
namespace {

constexpr int block = 8;              // In cells.
constexpr double flyingHeight = 10;   // In metres.
constexpr double quartzFalling = 0.3; // In m/s.
constexpr float shortestReach = 150;  // In cells, so that a turn never lifts all the moving sand.

GridSize blocksOf(GridSize size) {
    return {(size.width + block - 1) / block, (size.height + block - 1) / block};
}

int cellsIn(int index, int samples) {
    return std::min(block, samples - index * block);
}

Grid sumByBlock(const Grid& values) {
    Grid sums(blocksOf(values.size()));
    parallelFor(sums.height(), [&](int row) {
        std::vector<float> columns(values.width());
        for (int y = 0; y < cellsIn(row, values.height()); ++y)
            std::ranges::transform(columns, values.row(row * block + y), columns.begin(), std::plus<>());
        for (int x = 0; x < values.width(); ++x)
            sums[row][x / block] += columns[x];
    });
    return sums;
}

} // namespace

/// One step's worth, as sums of depths.
struct Suspension::Flight {
    float liftedShare; ///< Of the moving sand.
    Grid fallen;       ///< On each cell of a block.
    double arrived = 0;
    double left = 0;
};

Suspension::Suspension(const Desert& desert, const WindField& wind)
    : map_(desert.map()), supply_(float(desert.settings().sand.supply)) {
    const SandSettings& sand = desert.settings().sand;
    const float flying = TransportModes(sand).flying;
    flyingPerGrounded_ = flying / (1 - flying);
    const double falling = quartzFalling * sand.density / quartzSandDensity;
    reach_ = std::max(float(flyingHeight * wind.flat.speed / falling / map_.cell), shortestReach);

    const GridSize blocks = blocksOf(map_.size);
    const VectorGrid air{resample(wind.relative.east, blocks, map_.edges),
                         resample(wind.relative.south, blocks, map_.edges)};
    const Grid speed =
        mapped([](float east, float south) { return std::hypot(east, south) + 1e-9F; }, air.east, air.south);
    direction_ = {mapped(std::divides<>(), air.east, speed), mapped(std::divides<>(), air.south, speed)};
    fallen_ = mapped(
        [reach = reach_](float times, float east, float south) {
            const float crossings = (std::abs(east) + std::abs(south)) * times * times * times * reach / block;
            return 1 / (1 + crossings);
        },
        speed, direction_.east, direction_.south);
}

Suspension::Flight Suspension::fly(const Grid& moving, float flatLoad) const {
    Flight flight{flyingPerGrounded_ * model::speed / reach_, Grid(fallen_.size())};
    Grid aloft = mapped([share = flight.liftedShare](float sum) { return share * sum; }, sumByBlock(moving));
    const auto enter = [&](int x, int y, float crossing, int cells) {
        const float sum =
            supply_ * flyingPerGrounded_ * model::speed * flatLoad * std::max(crossing, 0.0F) * float(cells);
        aloft[y][x] += sum;
        flight.arrived += sum;
    };
    if (map_.edges == Edges::Open) {
        const auto [width, height] = aloft.size();
        for (int y = 0; y < height; ++y) {
            enter(0, y, direction_.east[y][0], cellsIn(y, map_.size.height));
            enter(width - 1, y, -direction_.east[y][width - 1], cellsIn(y, map_.size.height));
        }
        for (int x = 0; x < width; ++x) {
            enter(x, 0, direction_.south[0][x], cellsIn(x, map_.size.width));
            enter(x, height - 1, -direction_.south[height - 1][x], cellsIn(x, map_.size.width));
        }
    }
    land(flight, std::move(aloft));
    return flight;
}

void Suspension::land(Flight& flight, Grid aloft) const {
    const int width = aloft.width();
    const int height = aloft.height();
    const auto passOn = [&](int x, int y, float sum) {
        if (map_.edges == Edges::Open && (x < 0 || x == width || y < 0 || y == height))
            flight.left += sum;
        else
            aloft[sampleAt(y, height, map_.edges)][sampleAt(x, width, map_.edges)] += sum;
    };
    const auto cross = [&](int x, int y) {
        const float sum = std::exchange(aloft[y][x], 0.0F);
        if (sum < 1e-20F)
            return;
        const float east = direction_.east[y][x];
        const float south = direction_.south[y][x];
        flight.fallen[y][x] += sum * fallen_[y][x];
        const float onward = sum * (1 - fallen_[y][x]) / (std::abs(east) + std::abs(south) + 1e-20F);
        passOn(east < 0 ? x - 1 : x + 1, y, onward * std::abs(east));
        passOn(x, south < 0 ? y - 1 : y + 1, onward * std::abs(south));
    };
    // A pass takes sand any distance in its own direction. The first is the wind's, and the next are for its bends.
    const bool westward = sumOf(direction_.east) < 0;
    const bool northward = sumOf(direction_.south) < 0;
    constexpr int mostPasses = 24;
    const double negligible = 0.01 * sumOf(aloft);
    for (int pass = 0; pass < mostPasses && sumOf(aloft) > negligible; ++pass)
        for (int j = 0; j < height; ++j)
            for (int i = 0; i < width; ++i)
                cross(westward != (pass % 4 >= 2) ? width - 1 - i : i,
                      northward != (pass % 2 == 1) ? height - 1 - j : j);
    // What is still going round falls as the rest did.
    const double fallen = sumOf(flight.fallen);
    const auto withRest = [scale = fallen > 0 ? float(1 + sumOf(aloft) / fallen) : 1](float sum) {
        return scale * sum;
    };
    setEach(flight.fallen, withRest, flight.fallen);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            flight.fallen[y][x] /= float(cellsIn(x, map_.size.width) * cellsIn(y, map_.size.height));
}

Grid Suspension::plume(const Desert& desert, float flatLoad) const {
    return mapped([](float fallen, float share) { return fallen * (1 - share) / share * block / model::speed; },
                  fly(desert.filled(Layer::MovingSand), flatLoad).fallen, fallen_);
}

void Suspension::advance(Desert& desert, float flatLoad, int steps) const {
    Grid& moving = desert.evolving(Layer::MovingSand);
    const Flight flight = fly(moving, flatLoad);
    const float kept = 1 - float(steps) * flight.liftedShare;
    parallelFor(flight.fallen.height(), [&](int row) {
        std::vector<float> fallen(moving.width());
        for (int x = 0; x < moving.width(); ++x)
            fallen[x] = float(steps) * flight.fallen[row][x / block];
        for (int y = row * block; y < row * block + cellsIn(row, moving.height()); ++y)
            std::ranges::transform(moving.row(y), fallen, moving[y],
                                   [kept](float depth, float added) { return kept * depth + added; });
    });
    desert.clock.sandIn += steps * map_.cell * map_.cell * flight.arrived;
    desert.clock.sandOut += steps * map_.cell * map_.cell * flight.left;
}

} // namespace khamsin
