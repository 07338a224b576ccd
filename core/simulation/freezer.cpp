#include "core/simulation/freezer.h"

#include "core/grid/per_sample.h"
#include "core/support/easing.h"

#include <numeric>

namespace khamsin {
namespace {

/// Adds this sum of depths to the ground that is not frozen, in proportion to what it has. Returns what is left over.
double makeUp(Grid& depths, const Grid& frozen, double wanted) {
    Grid free = mapped([](float depth, float held) { return depth * (1 - held); }, depths, frozen);
    const double there = sumOf(free);
    if (there <= 0)
        return wanted;
    const double share = std::clamp(wanted / there, -0.9, 9.0);
    setEach(
        depths, [part = float(share)](float depth, float loose) { return depth + part * loose; }, depths, free);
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
            for (const Run& run : runs_)
                std::copy_n(grid[run.y] + run.left, run.length, values.data() + run.kept);
    }
}

double Freezer::putBack(Desert& desert, Layer layer, const std::vector<float>& values) const {
    if (desert.layer(layer).empty())
        return 0;
    Grid& grid = desert.evolving(layer);
    std::vector<double> added(runs_.size());
    forEachRow({int(samples_ / runs_.size()), int(runs_.size())}, [&](int i) {
        const Run& run = runs_[i];
        float* now = grid[run.y] + run.left;
        const float* held = desert.layer(Layer::Freeze)[run.y] + run.left;
        double sum = 0;
        for (int x = 0; x < run.length; ++x) {
            const float value = mix(now[x], values[run.kept + x], held[x]);
            sum += value - now[x];
            now[x] = value;
        }
        added[i] = sum;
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
