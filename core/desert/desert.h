#pragma once

#include "core/desert/layers.h"
#include "core/desert/settings.h"

#include <cstdint>
#include <map>
#include <string>

namespace khamsin {

struct Clock {
    std::int64_t step = 0;
    double seconds = 0; ///< Simulated time.

    bool operator==(const Clock&) const = default;
};

/// What the simulation carries from one step to the next besides the layers, by name and at any size. A project saves
/// it so as to continue bit for bit. An edit of a layer or of the wind drops it, and the simulation rebuilds what it
/// does not find.
using CarriedState = std::map<std::string, Grid>;

/// The value that is edited, simulated and saved.
class Desert {
public:
    /// Flat rock at height 0. Throws UsageError outside the limits in MapGeometry, before it takes any memory.
    Desert(GridSize size, double cell, int seed = 1);

    MapGeometry map() const { return {size_, cell_, settings_.map.edges}; }
    int seed() const { return seed_; }

    const Settings& settings() const { return settings_; }
    void setSettings(const Settings& settings);

    /// Empty while the layer is unused; bedrock and sand never are.
    const Grid& layer(Layer layer) const { return layers_[index(layer)]; }
    /// The layer, for an edit that is made before the next step.
    Grid& edit(Layer layer);
    /// `values` has the map's size, or is empty to return the layer to its default. Returns the old values.
    Grid replace(Layer layer, Grid values);
    /// The layer, for the simulation's own changes, which are not edits.
    Grid& evolving(Layer layer);
    /// Changes with every edit of the layer, and is shared only with copies of this desert.
    std::uint64_t revision(Layer layer) const { return revisions_[index(layer)]; }

    /// Replaces all the sand, and makes it what resetSand() returns to.
    void laySand(Grid depths);
    /// The layers that laySand() writes.
    static std::vector<Layer> laidLayers() { return {Layer::Sand, Layer::MovingSand, Layer::StartingSand}; }
    /// Returns to the starting sand, at time zero.
    void resetSand();

    /// Bedrock plus the sand on the ground.
    Grid height() const;
    /// In cubic metres.
    double volume(Layer layer) const { return sumOf(this->layer(layer)) * cell_ * cell_; }

    /// True when all that a project saves is the same, to the bit.
    bool operator==(const Desert& other) const;

    Clock clock;
    CarriedState carried;

private:
    static std::size_t index(Layer layer) { return static_cast<std::size_t>(layer); }

    GridSize size_;
    double cell_;
    int seed_;
    Settings settings_;
    std::array<Grid, layerCount> layers_;
    std::array<std::uint64_t, layerCount> revisions_{};
};

/// Throws UsageError unless a map may have this size.
void checkMapSize(GridSize size);

} // namespace khamsin
