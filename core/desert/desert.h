#pragma once

#include "core/desert/earthwork.h"
#include "core/desert/layers.h"
#include "core/desert/scenery.h"
#include "core/desert/settings.h"

#include <QVariantMap>

#include <cstdint>
#include <map>
#include <string>

namespace khamsin {

struct Clock {
    std::int64_t step = 0;
    double seconds = 0; ///< Simulated time.
    /// The cubic metres of sand that have come from edges and sources in that time, and gone to edges and sinks.
    double sandIn = 0;
    double sandOut = 0;

    bool operator==(const Clock&) const = default;
};

/// What the simulation carries from one step to the next besides the layers, by name and at any size. A project saves
/// it so as to continue bit for bit, and the simulation rebuilds what it does not find.
using CarriedState = std::map<std::string, Grid>;

/// Carried state, with all that it was worked out for.
struct Carried {
    struct Basis {
        MapGeometry map;
        WindSettings wind;
        std::array<std::uint64_t, 2> epochs{}; ///< Of the bedrock and the sand.

        bool operator==(const Basis&) const = default;
    };

    Basis basis;
    CarriedState state;
};

struct Milestone;
using Milestones = std::vector<std::shared_ptr<const Milestone>>;

/// The value that is edited, simulated and saved.
class Desert {
public:
    /// Flat rock at height 0. Throws UsageError outside the limits in MapGeometry, before it takes any memory.
    Desert(GridSize size, double cell, int seed = 1);

    MapGeometry map() const { return {size_, cell_, settings_.map.edges}; }
    int seed() const { return seed_; }

    const Settings& settings() const { return settings_; }
    void setSettings(const Settings& settings) { settings_ = settings; }
    /// Every layer that is in use must then be replaced with one of this size. Throws as the constructor does, and
    /// then has changed nothing.
    void setMap(const MapGeometry& map);

    /// Empty while the layer is unused; bedrock and sand never are.
    const Grid& layer(Layer layer) const { return layers_[index(layer)]; }
    /// A copy of the layer, at the map's size even while it is unused.
    Grid filled(Layer which) const;
    /// The layer, for an edit that is made before the next step.
    Grid& edit(Layer layer);
    /// As edit(), for a change so local that the carried state can catch up with it.
    Grid& touchUp(Layer layer);
    /// `values` has the map's size, or is empty to return the layer to its default. Returns the old values.
    Grid replace(Layer layer, Grid values);
    /// The layer, for the simulation's own changes, which are not edits.
    Grid& evolving(Layer layer);
    /// Changes with every edit of the layer, and is shared only with copies of this desert.
    std::uint64_t revision(Layer layer) const { return revisions_[index(layer)]; }
    /// As revision(), but touchUp() leaves it. An undo puts it back with the values, which revives the carried state.
    std::uint64_t& epoch(Layer layer) { return epochs_[index(layer)]; }

    /// Empty if the wind, the map, the rock or the sand has been edited since it was worked out.
    const CarriedState& carried() const;
    /// The same, to add to.
    CarriedState& carry();
    /// Even if it is out of date, for an undo to keep.
    Carried& lastCarried() { return carried_; }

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
    /// The exports to repeat, each as the values of exportTable().
    std::vector<QVariantMap> exports;
    /// Tools and the wind work on the layers beneath these; a Finisher gives the ground with them.
    Earthworks earthworks;
    Scenery scenery;
    /// How the editor shows it, in types that JSON has. A key that ends in ".file" holds the path of a file.
    QVariantMap view;
    Milestones milestones;

private:
    static std::size_t index(Layer layer) { return static_cast<std::size_t>(layer); }

    Carried::Basis basis() const;

    GridSize size_;
    double cell_ = 1;
    int seed_;
    Settings settings_;
    std::array<Grid, layerCount> layers_;
    std::array<std::uint64_t, layerCount> revisions_{};
    std::array<std::uint64_t, layerCount> epochs_{};
    Carried carried_;
};

/// Throws UsageError for a size or a cell outside the limits.
void checkMap(const MapGeometry& map);

} // namespace khamsin
