#pragma once

#include "core/desert/tool.h"
#include "core/grid/region.h"

namespace khamsin {

/// Where round landforms go, and how wide they are.
struct Scatter {
    std::optional<Point> at{}; ///< One goes here, in place of `count` at random.
    int count = 1;
    double minDiameter = 1;
    double maxDiameter = 1;
    double distribution = 1;
    int seed = 1;
};

struct Site {
    Disc disc;
    std::int64_t key; ///< For its own randomness.
};

/// Sites where the mask is open and `suits` agrees, the widest first. A note says how many could not be placed.
std::vector<Site> scatterSites(const Desert& desert, const Scatter& scatter,
                               const std::function<bool(const Disc&)>& suits, ToolRun& run);

/// Those of `at`, `count`, `minDiameter`, `maxDiameter` and `distribution`.
std::array<Parameter, 5> scatterParameters();

/// For options that have a Scatter named `scatter`. The seed is left for the end of the form.
template <class Options>
void addScatterParameters(ParameterTable<Options>& table) {
    const auto [at, count, narrowest, widest, distribution] = scatterParameters();
    table.add(&Options::scatter, &Scatter::at, at);
    table.add(&Options::scatter, &Scatter::count, count);
    table.add(&Options::scatter, &Scatter::minDiameter, narrowest);
    table.add(&Options::scatter, &Scatter::maxDiameter, widest);
    table.add(&Options::scatter, &Scatter::distribution, distribution);
}

/// Smooth noise about a circle, mostly between −1 and 1.
class RingNoise {
public:
    /// The waves go round from `fewest` to `most` times, and their height falls as that number to the power `falloff`.
    RingNoise(std::int64_t key, int fewest, int most, double falloff);

    /// In the direction of `offset` from the centre.
    float operator()(Point offset) const;

private:
    std::vector<float> values_;
};

} // namespace khamsin
