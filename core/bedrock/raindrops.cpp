// A drop has a position between the samples, a heading that the slope turns only gradually, a speed and a load. It
// takes up rock while it can carry more, and lets it fall where it slows. Lengths and heights here are in cells.
//
// Drops fall in showers. Those of one shower all see the same ground, and tally what they move in integers, whose sums
// do not depend on the order; so they can run on any number of threads.
#include "core/bedrock/raindrops.h"

#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/grid/slope.h"
#include "core/support/easing.h"
#include "core/support/random.h"

#include <array>
#include <utility>

namespace khamsin {
namespace {

constexpr int lifetime = 48;
constexpr float inertia = 0.12F;
constexpr float speedKept = 0.85F; // Of its square, in a step.
constexpr float waterKept = 0.99F;
constexpr float carrying = 1.6F;
constexpr float pickUp = 0.05F;
constexpr float settling = 0.04F;
constexpr int samplesToADrop = 48; // In one shower.
/// How fast the banks of a gully slump, which makes it a V rather than a slot.
constexpr float creep = 0.09F;
constexpr float tallyUnit = 0x1p-16F;

/// All that a drop reads at a sample, side by side so that it is one vector: the slope eastward and southward, the
/// softness and the freedom.
using Ground = std::array<float, 4>;

/// Drops that take their steps together, laid out so that their arithmetic vectorises.
struct Drops {
    static constexpr int count = 32;
    using Floats = std::array<float, count>;

    Floats x, y, east, south, energy, load;
    Floats alive; ///< 1, or 0 once it has run off the map.
    // Of the step in hand.
    std::array<std::int32_t, count> corner;
    std::array<Floats, 4> weights;
    std::array<Floats, 4> ground;
    std::array<std::array<std::int32_t, count>, 4> taken;
};

class Shower {
public:
    Shower(const MapGeometry& map, const Rainfall& rain)
        : map_{map.size, 1, map.edges}, rain_(rain), stride_(map.size.width + 1),
          ground_(std::size_t(stride_) * (map.size.height + 1)),
          tallies_(std::min(threadCount(), 8), std::vector<std::int32_t>(ground_.size())) {}

    void lookAt(const Grid& heights, const Grid& freedom, const Grid& hardness) {
        measureSlopes(heights, map_, slopes_);
        const int width = map_.size.width;
        // One more row and column, so that a drop need not ask about edges.
        forEachRow({stride_, map_.size.height + 1}, [&](int y) {
            const int row = sampleAt(y, map_.size.height, map_.edges);
            Ground* out = &ground_[std::size_t(y) * stride_];
            for (int x = 0; x < width; ++x)
                out[x] = {slopes_.east[row][x], slopes_.south[row][x], 1 - hardness[row][x], freedom[row][x]};
            out[width] = out[sampleAt(width, width, map_.edges)];
        });
    }

    /// Runs the drops numbered from `first` to before `end`, and sets `change` to what they move.
    void fall(std::int64_t first, std::int64_t end, Grid& change) {
        const auto lanes = std::int64_t(tallies_.size());
        parallelFor(int(lanes), [&](int lane) {
            const std::int64_t stop = first + (end - first) * (lane + 1) / lanes;
            for (std::int64_t drop = first + (end - first) * lane / lanes; drop < stop; drop += Drops::count)
                runTogether(drop, int(std::min<std::int64_t>(Drops::count, stop - drop)), tallies_[lane].data());
        });
        collect(change);
    }

private:
    void runTogether(std::int64_t first, int count, std::int32_t* tally) const {
        Drops drops{};
        for (int i = 0; i < count; ++i) {
            // The R2 sequence, which wets the map evenly however few drops there are.
            const auto along = [&](std::uint64_t step, int which) {
                return double(hashOf({rain_.seed, which}) + step * std::uint64_t(first + i)) * 0x1p-64;
            };
            drops.x[i] = float(along(0xc13fa9a902a6328fU, 0) * (map_.widthMetres() - 0.01));
            drops.y[i] = float(along(0x91e10da5c79e7b1cU, 1) * (map_.heightMetres() - 0.01));
            drops.alive[i] = 1;
        }
        float water = 1;
        for (int step = 0; step < lifetime; ++step, water *= waterKept) {
            readGround(drops);
            advance(drops, water);
            for (int i = 0; i < Drops::count; ++i) {
                std::int32_t* north = tally + drops.corner[i];
                std::int32_t* south = north + stride_;
                north[0] -= drops.taken[0][i];
                north[1] -= drops.taken[1][i];
                south[0] -= drops.taken[2][i];
                south[1] -= drops.taken[3][i];
            }
        }
    }

    void readGround(Drops& drops) const {
        const int stride = stride_;
        for (int i = 0; i < Drops::count; ++i) {
            const int column = int(drops.x[i]);
            const int row = int(drops.y[i]);
            const float across = drops.x[i] - float(column);
            const float down = drops.y[i] - float(row);
            drops.corner[i] = row * stride + column;
            drops.weights[0][i] = (1 - across) * (1 - down);
            drops.weights[1][i] = across * (1 - down);
            drops.weights[2][i] = (1 - across) * down;
            drops.weights[3][i] = across * down;
        }
        std::array<Ground, Drops::count> mixed;
        for (int i = 0; i < Drops::count; ++i) {
            const Ground* north = &ground_[drops.corner[i]];
            const Ground* south = north + stride;
            for (int value = 0; value < 4; ++value)
                mixed[i][value] = (drops.weights[0][i] * north[0][value] + drops.weights[1][i] * north[1][value]) +
                                  (drops.weights[2][i] * south[0][value] + drops.weights[3][i] * south[1][value]);
        }
        for (int i = 0; i < Drops::count; ++i)
            for (int value = 0; value < 4; ++value)
                drops.ground[value][i] = mixed[i][value];
    }

    void advance(Drops& drops, float water) const {
        const auto width = float(map_.widthMetres());
        const auto height = float(map_.heightMetres());
        const float lastX = std::nextafter(width, 0.0F);
        const float lastY = std::nextafter(height, 0.0F);
        const float survivesEdge = map_.edges == Edges::Wrap ? 1 : 0;
        const float capacity = rain_.capacity * carrying * water;
        const float wear = pickUp * rain_.softness;
        const auto& [slopeEast, slopeSouth, softness, freedom] = drops.ground;
        for (int i = 0; i < Drops::count; ++i) {
            const float east = inertia * drops.east[i] - slopeEast[i];
            const float south = inertia * drops.south[i] - slopeSouth[i];
            const float perLength = 1 / std::sqrt(east * east + south * south + 1e-12F);
            drops.east[i] = east * perLength;
            drops.south[i] = south * perLength;
            const float fall =
                std::clamp(-(slopeEast[i] * drops.east[i] + slopeSouth[i] * drops.south[i]), -2.0F, 2.0F);
            drops.energy[i] = std::max(speedKept * drops.energy[i] + fall, 0.0F);

            const float room = capacity * std::sqrt(std::max(fall, 0.0F) * drops.energy[i]) - drops.load[i];
            const float wanted = std::max(room, 0.0F) * wear * softness[i] + std::min(room, 0.0F) * settling;
            const float taken = wanted * freedom[i] * drops.alive[i];
            drops.load[i] += taken;
            for (int corner = 0; corner < 4; ++corner)
                drops.taken[corner][i] = std::int32_t(taken * drops.weights[corner][i] / tallyUnit);

            const float x = drops.x[i] + drops.east[i];
            const float y = drops.y[i] + drops.south[i];
            const float lapsEast = (x >= width ? 1.0F : 0.0F) - (x < 0 ? 1.0F : 0.0F);
            const float lapsSouth = (y >= height ? 1.0F : 0.0F) - (y < 0 ? 1.0F : 0.0F);
            drops.x[i] = std::min(x - lapsEast * width, lastX);
            drops.y[i] = std::min(y - lapsSouth * height, lastY);
            drops.alive[i] *= std::abs(lapsEast) + std::abs(lapsSouth) > 0 ? survivesEdge : 1;
        }
    }

    void collect(Grid& change) {
        const int width = map_.size.width;
        const int height = map_.size.height;
        const auto takeRow = [&](int y, std::vector<std::int32_t>& sums) {
            for (std::vector<std::int32_t>& tally : tallies_) {
                std::int32_t* row = &tally[std::size_t(y) * stride_];
                for (int x = 0; x <= width; ++x)
                    sums[x] += std::exchange(row[x], 0);
            }
        };
        forEachBand(map_.size, [&](int first, int end) {
            std::vector<std::int32_t> sums(stride_);
            for (int y = first; y < end; ++y) {
                std::ranges::fill(sums, 0);
                takeRow(y, sums);
                if (y == 0)
                    takeRow(height, sums);
                sums[0] += sums[width];
                for (int x = 0; x < width; ++x)
                    change[y][x] = float(sums[x]) * tallyUnit * rain_.weight;
            }
        });
    }

    MapGeometry map_;
    Rainfall rain_;
    int stride_;
    VectorGrid slopes_;
    std::vector<Ground> ground_;
    std::vector<std::vector<std::int32_t>> tallies_; // One for each thread.
};

/// Makes a shower's `change` into the new heights. It digs no sample below its lowest neighbour, and builds none above
/// its highest.
void settleChange(const Grid& start, const Grid& heights, const Grid& freedom, const Grid& hardness, Edges edges,
                  Grid& change) {
    const int width = heights.width();
    forEachRow(heights.size(), [&](int y) {
        const auto rowsOf = [&](const Grid& grid) {
            return std::array{grid[sampleAt(y - 1, grid.height(), edges)], grid[y],
                              grid[sampleAt(y + 1, grid.height(), edges)]};
        };
        const auto settled = [now = rowsOf(heights), was = rowsOf(start), free = freedom[y],
                              hard = hardness[y]](int west, int x, int east, float moved) {
            const auto hollowOf = [=](const std::array<const float*, 3>& rows) {
                return (rows[0][x] + rows[2][x]) + (rows[1][west] + rows[1][east]) - 4 * rows[1][x];
            };
            const float here = now[1][x];
            float lowest = here;
            float highest = here;
            for (const float* row : now) {
                lowest = std::min(std::min(lowest, row[x]), std::min(row[west], row[east]));
                highest = std::max(std::max(highest, row[x]), std::max(row[west], row[east]));
            }
            // The old ground's own roughness does not slump, until it is buried.
            const float exposed = 1 - std::clamp(4 * (here - was[1][x]), 0.0F, 1.0F);
            const float slump = creep * (hollowOf(now) - exposed * hollowOf(was));
            const float wear = 0.5F * (lowest - here) * (1 - hard[x]);
            const float fill = 0.5F * (highest - here);
            return here + free[x] * std::min(std::max(moved + slump, wear), fill);
        };
        float* __restrict out = change[y];
        for (int x = 1; x < width - 1; ++x)
            out[x] = settled(x - 1, x, x + 1, out[x]);
        for (const int x : {0, width - 1})
            out[x] = settled(sampleAt(x - 1, width, edges), x, sampleAt(x + 1, width, edges), out[x]);
    });
}

} // namespace

Grid changeUnderRain(const Grid& heights, const Grid& freedom, const Grid& hardness, const MapGeometry& map,
                     const Rainfall& rain, const Progress& progress) {
    const auto inCells = [low = rangeOf(heights).min, perCell = float(1 / map.cell)](float height) {
        return (height - low) * perCell;
    };
    Grid ground = mapped(inCells, heights);
    const Grid start = ground;
    Grid change(map.size);
    Grid next;
    Shower shower(map, rain);
    const Filter spread = Filter::gaussian(map.size, map.size, 0.66, map.edges);
    // Light drops fall more at a time, up to what a tally can hold.
    const std::int64_t inAShower = std::clamp<std::int64_t>(
        std::llround(float(map.size.samples()) / samplesToADrop / rain.weight), 1, map.size.samples() / 4 + 1);
    for (std::int64_t fallen = 0; fallen < rain.drops; fallen += inAShower) {
        checkIn(progress, double(fallen) / double(rain.drops));
        shower.lookAt(ground, freedom, hardness);
        shower.fall(fallen, std::min(fallen + inAShower, rain.drops), change);
        spread.apply(change, next);
        settleChange(start, ground, freedom, hardness, map.edges, next);
        std::swap(ground, next);
    }
    setEach(
        change, [=, cell = float(map.cell)](float after, float before) { return cell * (after - inCells(before)); },
        ground, heights);
    return change;
}

} // namespace khamsin
