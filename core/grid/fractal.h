#pragma once

#include "core/grid/grid.h"
#include "core/support/progress.h"

namespace khamsin {

enum class NoiseType { Perlin, Billow, Ridged, Voronoi, Turbulence };

struct Fractal {
    NoiseType type = NoiseType::Perlin;
    double size = 1; ///< Of the largest features, in metres.
    int octaves = 1;
    double roughness = 0.5; ///< Each octave's strength, as a share of that of the one before.
    int seed = 0;
    Point origin{}; ///< Where the north-west sample lies in Perlin noise, for a patch of an open map.
};

/// libnoise's noise over a map, mostly between −1 and 1. The same ground gets the same shape at any resolution, and a
/// wrapping map tiles. Throws Cancelled.
Grid fractalNoise(const MapGeometry& map, const Fractal& fractal, const Progress& progress = ignoreProgress);

} // namespace khamsin
