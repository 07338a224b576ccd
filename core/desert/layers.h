#pragma once

#include "core/grid/grid.h"

#include <QString>

#include <array>

namespace khamsin {

/// The layers that a desert stores, each at the map's resolution.
enum class Layer {
    Bedrock,
    Sand,
    MovingSand,
    StartingSand,
    DuneScale,
    Hardness,
    Mask,
    WindTurn,
    WindStrength,
    Springs,
    Moisture,
    Vegetation,
    SandSource,
    SandSupply,
    DuneHeight,
    KeepClear,
    Freeze
};
constexpr std::size_t layerCount = 17;

struct LayerInfo {
    Layer layer;
    QString key;
    QString label;
    QString unit;
    float defaultValue; ///< What the layer is everywhere while it is unused.
    ValueRange limits;  ///< Of the values that a user may put in it.
    QString help;

    /// It holds heights or depths, not factors.
    bool inMetres() const { return unit == "m"; }
};

/// In the order of Layer.
const std::array<LayerInfo, layerCount>& storedLayers();

const LayerInfo& infoOf(Layer layer);
std::vector<Layer> allLayers();

/// Those that any step of the simulation may change.
constexpr std::array evolvingLayers{Layer::Sand, Layer::MovingSand, Layer::Moisture, Layer::Vegetation};

inline bool evolves(Layer layer) {
    return std::ranges::count(evolvingLayers, layer) > 0;
}

} // namespace khamsin
