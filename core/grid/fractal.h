#pragma once

#include "core/grid/grid.h"

namespace khamsin {

enum class NoiseType { Perlin, Billow, Ridged, Voronoi, Turbulence };

struct Fractal {
    NoiseType type = NoiseType::Perlin;
    double size = 1; ///< Of the largest features, in metres.
    int octaves = 1;
    double roughness = 0.5; ///< Each octave's strength, as a share of that of the one before.
    int seed = 0;
};

/// libnoise's noise over a map, mostly between −1 and 1. The same ground gets the same shape at any resolution, and a
/// wrapping map tiles.
Grid fractalNoise(const MapGeometry& map, const Fractal& fractal);

} // namespace khamsin
