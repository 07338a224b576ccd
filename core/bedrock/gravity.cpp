// Rock crosses the face between two samples in proportion to how far the slope there exceeds the threshold. What one
// gives the other takes, and none crosses an open edge. Using the whole gradient at each face keeps cones round.
#include "core/bedrock/gravity.h"

#include "core/desert/masking.h"
#include "core/grid/per_sample.h"
#include "core/support/angles.h"
#include "core/support/text.h"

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
          ordinary_({map_.size.width, 1}, 0), unmasked_({map_.size.width, 1}, 1) {}

    /// False if nothing moved.
    bool step(const Grid& rock, Grid& next) const {
        std::atomic<bool> moved = false;
        const int width = map_.size.width;
        forEachBand(map_.size, [&](int first, int end) {
            std::vector<float> fromNorth(width);
            std::vector<float> toSouth(width);
            std::vector<float> fromWest(width + 1);
            flowSouth(rock, first - 1, toSouth.data());
            for (int y = first; y < end; ++y) {
                std::swap(fromNorth, toSouth);
                flowSouth(rock, y, toSouth.data());
                flowEast(rock, y, fromWest.data());
                const float* before = rock[y];
                float* after = next[y];
                for (int x = 0; x < width; ++x)
                    after[x] = before[x] + ((fromNorth[x] - toSouth[x]) + (fromWest[x] - fromWest[x + 1]));
                if (!moved && !std::equal(before, before + width, after))
                    moved = true;
            }
        });
        return moved;
    }

private:
    int column(int x) const { return sampleAt(x, map_.size.width, map_.edges); }

    Row rowAt(const Grid& rock, int y) const {
        const int row = sampleAt(y, map_.size.height, map_.edges);
        const Grid& hardness = desert_.layer(Layer::Hardness);
        return {rock[row], hardness.empty() ? ordinary_[0] : hardness[row], mask_.empty() ? unmasked_[0] : mask_[row]};
    }

    void flowSouth(const Grid& rock, int y, float* __restrict flows) const {
        const auto flow = [north = rowAt(rock, y), south = rowAt(rock, y + 1), limit = stableDrop_](int west, int x,
                                                                                                    int east) {
            const float sideways = (north.rock[east] - north.rock[west] + south.rock[east] - south.rock[west]) / 4;
            return passes(north, x, south, x, sideways, limit);
        };
        const int last = map_.size.width - 1;
        for (int x = 1; x < last; ++x)
            flows[x] = flow(x - 1, x, x + 1);
        for (const int x : {0, last})
            flows[x] = flow(column(x - 1), x, column(x + 1));
    }

    /// `flows[x]` is what enters sample x from the west.
    void flowEast(const Grid& rock, int y, float* __restrict flows) const {
        const auto flow = [north = rowAt(rock, y - 1).rock, row = rowAt(rock, y), south = rowAt(rock, y + 1).rock,
                           limit = stableDrop_](int west, int east) {
            return passes(row, west, row, east, (south[west] - north[west] + south[east] - north[east]) / 4, limit);
        };
        const int width = map_.size.width;
        for (int x = 1; x < width; ++x)
            flows[x] = flow(x - 1, x);
        flows[0] = flows[width] = map_.edges == Edges::Wrap ? flow(width - 1, 0) : 0;
    }

    const Desert& desert_;
    Grid mask_ = opennessOf(desert_);
    MapGeometry map_;
    float stableDrop_;
    Grid ordinary_;
    Grid unmasked_;
};

void slump(Desert& desert, const GravityOptions& options, ToolRun& run) {
    constexpr int mostDraftSteps = 30;
    // Rock slides a cell a step, and spreads as the root of the steps.
    const int draftSteps = int(std::ceil(options.steps / (run.coarseness * run.coarseness)));
    const int steps = run.draft ? std::min(draftSteps, mostDraftSteps) : options.steps;
    const Slide slide(desert, options.threshold);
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
