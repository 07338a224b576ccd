#include "core/simulation/freezer.h"

#include "core/grid/per_sample.h"
#include "core/support/easing.h"

#include <numeric>

namespace khamsin {
namespace {

/// Adds this sum of depths to the ground that is not frozen, in proportion to what it has. Returns what is left over.
double makeUp(Grid& depths, const Grid& frozen, double wanted) {
    const auto loose = [](float depth, float held) { return depth * (1 - held); };
    const double there = sumEach(loose, depths, frozen);
    if (there <= 0)
        return wanted;
    const double share = std::clamp(wanted / there, -0.9, 9.0);
    setEach(
        depths, [=, part = float(share)](float depth, float held) { return depth + part * loose(depth, held); }, depths,
        frozen);
    return wanted - share * there;
}

} // namespace

Freezer::Freezer(const Desert& desert) {
    const Grid& frozen = desert.layer(Layer::Freeze);
    for (int y = 0; y < frozen.height(); ++y) {
        for (int x = 0; x < frozen.width(); ++x) {
            if (frozen[y][x] <= 0)
                continue;
            if (x == 0 || frozen[y][x - 1] <= 0)
                runs_.push_back({y, x, 0, samples_});
            ++runs_.back().length;
            ++samples_;
        }
    }
}

void Freezer::hold(const Desert& desert) {
    if (runs_.empty())
        return;
    const Settings& settings = desert.settings();
    for (const Layer layer : {Layer::Sand, Layer::Bedrock, Layer::Vegetation}) {
        if (layer == Layer::Bedrock && settings.sand.abrasion == 0)
            continue;
        std::vector<float>& values = kept_[layer];
        values.resize(samples_);
        if (const Grid& grid = desert.layer(layer); !grid.empty())
            forEachRow(runsAsRows(), [&](int i) {
                const Run& run = runs_[i];
                std::copy_n(grid[run.y] + run.left, run.length, values.data() + run.kept);
            });
    }
}

double Freezer::putBack(Desert& desert, Layer layer, const std::vector<float>& values) const {
    if (desert.layer(layer).empty())
        return 0;
    Grid& grid = desert.evolving(layer);
    std::vector<double> added(runs_.size());
    forEachRow(runsAsRows(), [&](int i) {
        const Run& run = runs_[i];
        float* now = grid[run.y] + run.left;
        const float* held = desert.layer(Layer::Freeze)[run.y] + run.left;
        const float* kept = values.data() + run.kept;
        // Mixing a value with itself rounds it, and rock must not change but in a step that says so.
        const auto restored = [](float value, float before, float share) {
            return value == before ? value : mix(value, before, share);
        };
        const auto change = [=](float value, float before, float share) {
            return restored(value, before, share) - value;
        };
        added[i] = sumAlong(run.length, change, now, kept, held);
        setRow(now, run.length, restored, now, kept, held);
    });
    return std::accumulate(added.begin(), added.end(), 0.0);
}

void Freezer::restore(Desert& desert, Layer spare) const {
    for (const auto& [layer, values] : kept_) {
        double added = putBack(desert, layer, values);
        if (layer != Layer::Sand)
            continue;
        const MapGeometry map = desert.map();
        if (map.edges == Edges::Wrap)
            added = -makeUp(desert.evolving(spare), desert.layer(Layer::Freeze), -added);
        (added > 0 ? desert.clock.sandIn : desert.clock.sandOut) += std::abs(added) * map.cell * map.cell;
    }
}

} // namespace khamsin
