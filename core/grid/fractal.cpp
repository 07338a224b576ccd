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

/// The libnoise modules of one octave.
class Octave {
public:
    Octave(const Fractal& fractal, int index)
        : wavelength_(std::ldexp(fractal.size, -index)), turn_(0.5 + 2.4 * index) {
        const auto seed = int(hashOf({fractal.seed, index}) % 1000000);
        perlin_.SetOctaveCount(1);
        perlin_.SetNoiseQuality(noise::QUALITY_BEST);
        perlin_.SetSeed(seed);
        // These two are slow and shape only the large forms; the fine octaves are Perlin's.
        if (fractal.type == NoiseType::Voronoi && index == 0) {
            voronoi_.SetSeed(seed);
            source_ = &voronoi_;
            samplesPerWavelength_ = 48;
        } else if (fractal.type == NoiseType::Turbulence && index < 2) {
            turbulence_.SetSourceModule(0, perlin_);
            turbulence_.SetSeed(seed + 1);
            turbulence_.SetPower(0.4);
            turbulence_.SetRoughness(2);
            source_ = &turbulence_;
            samplesPerWavelength_ = 24;
        }
    }

    double wavelength() const { return wavelength_; }

    Grid sample(const MapGeometry& map) const {
        const double factor = std::max(1.0, wavelength_ / samplesPerWavelength_ / map.cell);
        const GridSize size = coarserSize(map.size, factor, map.edges);
        const double stepEast = map.widthMetres() / cellsSpanned(size.width, map.edges);
        const double stepSouth = map.heightMetres() / cellsSpanned(size.height, map.edges);
        Grid values(size);
        forEachRow(size, [&](int y) {
            for (int x = 0; x < size.width; ++x) {
                const auto alongRow = [&](double south) {
                    return tiled(x * stepEast, map.widthMetres(), map.edges,
                                 [&](double east) { return at(east, south); });
                };
                values[y][x] = float(tiled(y * stepSouth, map.heightMetres(), map.edges, alongRow));
            }
        });
        return size == map.size ? values : Filter::cubic(size, map.size, map.edges)(values);
    }

private:
    /// Turned, and off the lattice, so that the octaves' axes and zeros do not line up.
    double at(double east, double south) const {
        return source_->GetValue((cosine_ * east - sine_ * south) / wavelength_ + 0.31,
                                 (sine_ * east + cosine_ * south) / wavelength_ + 0.57, 0.43);
    }

    /// On a wrapping map, fades into the noise from before the start, with no loss of contrast.
    template <class Noise>
    double tiled(double position, double period, Edges edges, const Noise& valueAt) const {
        const double margin = std::min(wavelength_, period);
        if (edges == Edges::Open || position <= period - margin)
            return valueAt(position);
        const double share = (position - period + margin) / margin;
        const double angle = share * share * (3 - 2 * share) * std::numbers::pi / 2;
        return std::cos(angle) * valueAt(position) + std::sin(angle) * valueAt(position - period);
    }

    double wavelength_;
    double turn_;
    double cosine_ = std::cos(turn_);
    double sine_ = std::sin(turn_);
    double samplesPerWavelength_ = 6;
    noise::module::Perlin perlin_;
    noise::module::Voronoi voronoi_;
    noise::module::Turbulence turbulence_;
    const noise::module::Module* source_ = &perlin_;
};

} // namespace

Grid fractalNoise(const MapGeometry& map, const Fractal& fractal) {
    double power = 0;
    for (int index = 0; index < fractal.octaves; ++index)
        power += std::pow(fractal.roughness, 2 * index);

    Grid sum(map.size);
    Grid ridgeWeight = fractal.type == NoiseType::Ridged ? Grid(map.size, 1) : Grid();
    for (int index = 0; index < fractal.octaves; ++index) {
        const Octave octave(fractal, index);
        if (index > 0 && octave.wavelength() < 2 * map.cell)
            break;
        Grid signal = octave.sample(map);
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
