#include "core/desert/layers.h"

#include "core/support/text.h"

namespace khamsin {

const std::array<LayerInfo, layerCount>& storedLayers() {
    constexpr ValueRange heights{-100000, 100000};
    constexpr ValueRange depths{0, 100000};
    constexpr ValueRange scales{0.05F, 20};
    constexpr ValueRange shares{0, 1};
    static const std::array<LayerInfo, layerCount> layers{{
        {Layer::Bedrock, "bedrock", Core::tr("Bedrock"), "m", 0, heights, Core::tr("The height of the rock.")},
        {Layer::Sand, "sand", Core::tr("Sand"), "m", 0, depths, Core::tr("The depth of sand on the ground.")},
        {Layer::MovingSand, "moving-sand", Core::tr("Moving sand"), "m", 0, depths,
         Core::tr("Sand that is blowing or sliding, as the depth that it would settle to.")},
        {Layer::StartingSand, "starting-sand", Core::tr("Starting sand"), "m", 0, depths,
         Core::tr("The sand as it was last laid or imported, which resetting the sand returns to.")},
        {Layer::DuneScale, "dune-scale", Core::tr("Dune scale"), "×", 1, scales,
         Core::tr("Multiplies dunes.size from place to place.")},
        {Layer::Hardness, "hardness", Core::tr("Hardness"), "", 0, shares,
         Core::tr("How well the rock at the surface resists erosion: 0 is ordinary rock, and 1 never wears.")},
        {Layer::Mask, "mask", Core::tr("Mask"), "", 1, shares,
         Core::tr("How strongly tools and brushes act: fully at 1, and not at all at 0.")},
        {Layer::WindTurn,
         "wind-turn",
         Core::tr("Wind turn"),
         "°",
         0,
         {-180, 180},
         Core::tr("Turns every wind clockwise, from place to place.")},
        {Layer::WindStrength,
         "wind-strength",
         Core::tr("Wind strength"),
         "×",
         1,
         {0, 3},
         Core::tr("Multiplies the speed of every wind, from place to place.")},
        {Layer::Springs, "springs", Core::tr("Springs"), "", 0, shares,
         Core::tr("Springs and rivers: the moisture that the ground never dries below.")},
        {Layer::Moisture, "moisture", Core::tr("Moisture"), "", 0, shares,
         Core::tr("The water in the ground, from dry to soaked. At 0.25, no wind moves the sand.")},
        {Layer::Vegetation, "vegetation", Core::tr("Vegetation"), "", 0, shares,
         Core::tr("The share of the ground that plants cover.")},
        {Layer::SandSource,
         "sand-source",
         Core::tr("Sand source"),
         "",
         0,
         {-1, 1},
         Core::tr("Gives sand where it is above 0, and takes it away below.")},
        {Layer::SandSupply,
         "sand-supply",
         Core::tr("Sand supply"),
         "",
         0,
         {-1, 1},
         Core::tr("Keeps the ground bare at -1, thin enough for barchans at -0.5, and a dune sea at 1. At 0 it has "
                  "what the wind brings.")},
        {Layer::DuneHeight, "dune-height", Core::tr("Dune height"), "×", 1, shares,
         Core::tr("Multiplies dunes.height from place to place.")},
        {Layer::KeepClear, "keep-clear", Core::tr("Keep clear"), "", 0, shares,
         Core::tr("No sand rests where it is 0.5 or more, and the dunes around slope down to there.")},
        {Layer::Freeze, "freeze", Core::tr("Freeze"), "", 0, shares,
         Core::tr("Neither the wind nor a tool changes the ground where it is 1.")},
    }};
    return layers;
}

const LayerInfo& infoOf(Layer layer) {
    return storedLayers()[static_cast<std::size_t>(layer)];
}

std::vector<Layer> allLayers() {
    std::vector<Layer> layers;
    for (const LayerInfo& info : storedLayers())
        layers.push_back(info.layer);
    return layers;
}

} // namespace khamsin
