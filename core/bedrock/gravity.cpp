// Rock crosses the face between two samples in proportion to how far the slope there exceeds the threshold. What one
// gives the other takes, and none crosses an open edge. Using the whole gradient at each face keeps cones round.
#include "core/bedrock/gravity.h"

#include "core/desert/masking.h"
#include "core/grid/tiles.h"
#include "core/support/angles.h"
#include "core/support/text.h"

#include <array>
#include <atomic>

namespace khamsin {
namespace {

struct GravityOptions {
    int steps = 30;
    double threshold = 60;
};

/// One row of each grid that decides how rock moves.
struct Row {
    const float* rock;
    const float* hardness;
    const float* mask;
};

/// What passes in a step from the first sample to the second, in metres. `stableDrop` is the threshold over one cell.
inline float passes(Row first, int a, Row second, int b, float sideways, float stableDrop) {
    constexpr float stableRate = 0.22F;
    const float drop = first.rock[a] - second.rock[b];
    const float hardFirst = first.hardness[a];
    const float hardSecond = second.hardness[b];
    const float softness = 1 - (drop > 0 ? hardFirst : hardSecond);
    const float excess = softness - stableDrop / std::sqrt(drop * drop + sideways * sideways + 1e-20F);
    return stableRate * drop * std::max(excess, 0.0F) * std::min(first.mask[a], second.mask[b]);
}

class Slide {
public:
    Slide(const Desert& desert, double threshold)
        : desert_(desert), map_(desert.map()), stableDrop_(slopeOf(threshold) * float(map_.cell)),
          ordinary_({map_.size.width, 1}, 0), unmasked_({map_.size.width, 1}, 1) {
        std::fill(woken_.begin(), woken_.end(), true);
    }

    /// False if nothing moved. After the first step, `next` must be the `rock` of the step before.
    bool step(const Grid& rock, Grid& next) {
        std::swap(awake_, woken_);
        tiling_.forEachTile(ignoreProgress, [&](const Region& tile) {
            if (awake_[tiling_.indexOf(tile.left, tile.top)].exchange(false, std::memory_order_relaxed))
                stepTile(rock, next, tile);
        });
        return std::ranges::any_of(woken_, [](const auto& woken) { return woken.load(); });
    }

private:
    static constexpr GridSize tileSize{64, 16};
    using Flows = std::array<float, tileSize.width + 1>;

    void stepTile(const Grid& rock, Grid& next, const Region& tile) {
        const int width = tile.size.width;
        Flows fromNorth;
        Flows toSouth;
        Flows fromWest;
        flowSouth(rock, tile, tile.top - 1, toSouth.data());
        for (int y = tile.top; y < tile.bottom(); ++y) {
            fromNorth = toSouth;
            flowSouth(rock, tile, y, toSouth.data());
            flowEast(rock, tile, y, fromWest.data());
            const float* before = rock[y] + tile.left;
            float* after = next[y] + tile.left;
            int moved = 0;
            for (int x = 0; x < width; ++x) {
                after[x] = before[x] + ((fromNorth[x] - toSouth[x]) + (fromWest[x] - fromWest[x + 1]));
                moved |= int(after[x] != before[x]);
            }
            if (moved != 0)
                wake({tile.left - int(after[0] != before[0]), tile.left,
                      tile.right() - int(after[width - 1] == before[width - 1])},
                     y);
        }
    }

    /// The tiles that hold these columns, in row `y` and those beside it.
    void wake(std::initializer_list<int> columns, int y) {
        for (const int row : {y - 1, y, y + 1}) {
            for (const int x : columns) {
                std::atomic<bool>& flag =
                    woken_[tiling_.indexOf(column(x), sampleAt(row, map_.size.height, map_.edges))];
                if (!flag.load(std::memory_order_relaxed))
                    flag.store(true, std::memory_order_relaxed);
            }
        }
    }

    int column(int x) const { return sampleAt(x, map_.size.width, map_.edges); }

    Row rowAt(const Grid& rock, int y) const {
        const int row = sampleAt(y, map_.size.height, map_.edges);
        const Grid& hardness = desert_.layer(Layer::Hardness);
        return {rock[row], hardness.empty() ? ordinary_[0] : hardness[row], mask_.empty() ? unmasked_[0] : mask_[row]};
    }

    void flowSouth(const Grid& rock, const Region& tile, int y, float* __restrict flows) const {
        const auto flow = [north = rowAt(rock, y), south = rowAt(rock, y + 1), limit = stableDrop_](int west, int x,
                                                                                                    int east) {
            const float sideways = (north.rock[east] - north.rock[west] + south.rock[east] - south.rock[west]) / 4;
            return passes(north, x, south, x, sideways, limit);
        };
        const int last = map_.size.width - 1;
        for (int left = tile.left, x = std::max(left, 1), end = std::min(tile.right(), last); x < end; ++x)
            flows[x - left] = flow(x - 1, x, x + 1);
        for (const int x : {0, last})
            if (x >= tile.left && x < tile.right())
                flows[x - tile.left] = flow(column(x - 1), x, column(x + 1));
    }

    /// `flows[x]` is what enters the tile's column x from the west.
    void flowEast(const Grid& rock, const Region& tile, int y, float* __restrict flows) const {
        const auto flow = [north = rowAt(rock, y - 1).rock, row = rowAt(rock, y), south = rowAt(rock, y + 1).rock,
                           limit = stableDrop_](int west, int east) {
            return passes(row, west, row, east, (south[west] - north[west] + south[east] - north[east]) / 4, limit);
        };
        const int width = map_.size.width;
        for (int left = tile.left, x = std::max(left, 1), end = std::min(tile.right() + 1, width); x < end; ++x)
            flows[x - left] = flow(x - 1, x);
        for (const int x : {0, width})
            if (x == tile.left || x == tile.right())
                flows[x - tile.left] = map_.edges == Edges::Wrap ? flow(width - 1, 0) : 0;
    }

    const Desert& desert_;
    Grid mask_ = opennessOf(desert_);
    MapGeometry map_;
    float stableDrop_;
    Grid ordinary_;
    Grid unmasked_;
    // A tile takes a step only if rock moved in it or beside it in the last.
    Tiling tiling_{map_.size, tileSize};
    std::vector<std::atomic<bool>> awake_ = std::vector<std::atomic<bool>>(tiling_.count().samples());
    std::vector<std::atomic<bool>> woken_ = std::vector<std::atomic<bool>>(awake_.size());
};

void slump(Desert& desert, const GravityOptions& options, ToolRun& run) {
    constexpr int mostDraftSteps = 30;
    // Rock slides a cell a step, and spreads as the root of the steps.
    const int draftSteps = int(std::ceil(options.steps / (run.coarseness * run.coarseness)));
    const int steps = run.draft ? std::min(draftSteps, mostDraftSteps) : options.steps;
    Slide slide(desert, options.threshold);
    Grid rock = desert.layer(Layer::Bedrock);
    Grid next(rock.size());
    for (int step = 0; step < steps && slide.step(rock, next); ++step) {
        std::swap(rock, next);
        checkIn(run.progress, double(step) / steps);
    }
    desert.replace(Layer::Bedrock, std::move(rock));
}

} // namespace

Tool gravityTool() {
    using Kind = Parameter::Kind;
    ParameterTable<GravityOptions> table;
    table.add(&GravityOptions::threshold, {"threshold", Core::tr("Slope threshold"), "°", Kind::Linear, 0, 89,
                                           Core::tr("Rock slides off steeper slopes. Hard rock stands steeper.")});
    table.add(&GravityOptions::steps, {"steps", Core::tr("Steps"), "", Kind::Integer, 1, 10000,
                                       Core::tr("How long it slides; in a step it goes at most one cell.")});
    return Tool{.key = "gravity",
                .label = Core::tr("Gravity"),
                .help = Core::tr("Slumps steep rock into talus, and loses none of it."),
                .writes = {Layer::Bedrock},
                .slow = true}
        .running(slump, table);
}

} // namespace khamsin
