// Each octave is sampled only as finely as it needs and then enlarged. Billows and ridges are folded after that, so
// their creases are as sharp as the map allows.
#include "core/grid/fractal.h"

#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/support/random.h"

#include <libnoise/noise.h>

#include <cmath>
#include <numbers>

namespace khamsin {
namespace {

int libnoiseSeed(int seed, int stream) {
    return int(hashOf({seed, stream}) % 1000000);
}

/// `valueAt(east, south)` over the map, worked out about every `spacing` metres and enlarged from there.
template <class Function>
Grid sampleEvery(double spacing, const MapGeometry& map, const Function& valueAt) {
    const GridSize size = coarserSize(map.size, std::max(1.0, spacing / map.cell), map.edges);
    const double stepEast = map.widthMetres() / cellsSpanned(size.width, map.edges);
    const double stepSouth = map.heightMetres() / cellsSpanned(size.height, map.edges);
    Grid values(size);
    forEachRow(size, [&](int y) {
        for (int x = 0; x < size.width; ++x)
            values[y][x] = float(valueAt(x * stepEast, y * stepSouth));
    });
    return size == map.size ? values : Filter::cubic(size, map.size, map.edges)(values);
}

/// On a wrapping map, fades over the last `margin` metres into the noise from before the start, with no loss of
/// contrast.
template <class Function>
double tiled(double position, double period, double margin, Edges edges, const Function& valueAt) {
    margin = std::min(margin, period);
    if (edges == Edges::Open || position <= period - margin)
        return valueAt(position);
    const double share = (position - period + margin) / margin;
    const double angle = share * share * (3 - 2 * share) * std::numbers::pi / 2;
    return std::cos(angle) * valueAt(position) + std::sin(angle) * valueAt(position - period);
}

Grid perlinOctave(const MapGeometry& map, const Fractal& fractal, int index) {
    const double wavelength = std::ldexp(fractal.size, -index);
    noise::module::Perlin perlin;
    perlin.SetOctaveCount(1);
    perlin.SetNoiseQuality(noise::QUALITY_BEST);
    perlin.SetSeed(libnoiseSeed(fractal.seed, index));
    // Turned, and off the lattice, so that the octaves' axes and zeros do not line up.
    noise::module::RotatePoint turned;
    turned.SetSourceModule(0, perlin);
    turned.SetZAngle(29 + 137.5 * index);
    // The coarse octaves are all pushed about by one field, which drags them into swirls.
    constexpr int swirledOctaves = 4;
    const bool swirled = fractal.type == NoiseType::Turbulence && index < swirledOctaves;
    noise::module::Turbulence turbulence;
    turbulence.SetSourceModule(0, turned);
    turbulence.SetSeed(libnoiseSeed(fractal.seed, -1));
    turbulence.SetRoughness(1);
    turbulence.SetFrequency(wavelength / fractal.size);
    turbulence.SetPower(0.7 * fractal.size / wavelength);

    const noise::module::Module& source = swirled ? static_cast<noise::module::Module&>(turbulence) : turned;
    return sampleEvery(wavelength / (swirled ? 16 : 6), map, [&](double east, double south) {
        return tiled(south, map.heightMetres(), 2 * wavelength, map.edges, [&](double y) {
            return tiled(east, map.widthMetres(), 2 * wavelength, map.edges, [&](double x) {
                return source.GetValue(x / wavelength, y / wavelength, 0.43 * fractal.size / wavelength);
            });
        });
    });
}

/// Flat blocks with sloping sides. libnoise's own Voronoi module cannot tile, has sheer sides that alias, and when
/// optimised scatters its points farther than it searches; so this takes only the lattice values from libnoise.
Grid voronoiOctave(const MapGeometry& map, const Fractal& fractal) {
    constexpr double sharpness = 30;
    const bool wraps = map.edges == Edges::Wrap;
    const auto blocksIn = [&](double extent) {
        return wraps ? std::max(1.0, std::round(extent / fractal.size)) : extent / fractal.size;
    };
    const double across = blocksIn(map.widthMetres());
    const double down = blocksIn(map.heightMetres());
    const int seed = libnoiseSeed(fractal.seed, 0);
    return sampleEvery(fractal.size / 48, map, [&](double east, double south) {
        const double u = east / map.widthMetres() * across;
        const double v = south / map.heightMetres() * down;
        double sum = 0;
        double weights = 0;
        for (int y = int(v) - 1; y <= int(v) + 1; ++y) {
            for (int x = int(u) - 1; x <= int(u) + 1; ++x) {
                const int bits = noise::IntValueNoise3D(wraps ? sampleAt(x, int(across), map.edges) : x,
                                                        wraps ? sampleAt(y, int(down), map.edges) : y, 0, seed);
                const auto random = [&](int which) { return randomUnit({bits, which}); };
                const double toEast = x + 0.1 + 0.8 * random(0) - u;
                const double toSouth = y + 0.1 + 0.8 * random(1) - v;
                const double weight = std::exp(-sharpness * std::sqrt(toEast * toEast + toSouth * toSouth));
                sum += weight * (2 * random(2) - 1);
                weights += weight;
            }
        }
        return sum / weights;
    });
}

} // namespace

Grid fractalNoise(const MapGeometry& map, const Fractal& fractal) {
    double power = 0;
    for (int index = 0; index < fractal.octaves; ++index)
        power += std::pow(fractal.roughness, 2 * index);

    Grid sum(map.size);
    Grid ridgeWeight = fractal.type == NoiseType::Ridged ? Grid(map.size, 1) : Grid();
    for (int index = 0; index < fractal.octaves; ++index) {
        if (index > 0 && std::ldexp(fractal.size, -index) < 2 * map.cell)
            break;
        Grid signal = fractal.type == NoiseType::Voronoi && index == 0 ? voronoiOctave(map, fractal)
                                                                       : perlinOctave(map, fractal, index);
        if (fractal.type == NoiseType::Billow) {
            setEach(
                signal, [](float value) { return 2 * std::abs(value) - 0.65F; }, signal);
        } else if (fractal.type == NoiseType::Ridged) {
            // Detail gathers on the ridges of the octave before, and leaves the valleys smooth.
            const auto ridge = [](float value) { return std::pow(std::max(0.0F, 1 - std::abs(value)), 2.0F); };
            setEach(signal, ridge, signal);
            const Grid nextWeight = mapped([](float value, float weight) { return std::min(2 * value * weight, 1.0F); },
                                           signal, ridgeWeight);
            setEach(
                signal, [](float value, float weight) { return (1.5F * value - 0.75F) * weight; }, signal, ridgeWeight);
            ridgeWeight = nextWeight;
        }
        const auto added = [strength = float(std::pow(fractal.roughness, index) / std::sqrt(power))](
                               float total, float value) { return total + strength * value; };
        setEach(sum, added, sum, signal);
    }
    return sum;
}

} // namespace khamsin
