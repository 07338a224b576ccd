// Each octave is sampled only as finely as it needs and then enlarged. Billows and ridges are folded after that, so
// their creases are as sharp as the map allows.
#include "core/grid/fractal.h"

#include "core/grid/filter.h"
#include "core/grid/parallel.h"
#include "core/grid/resample.h"
#include "core/support/random.h"

#include <libnoise/noise.h>

#include <cmath>
#include <numbers>
#include <utility>

namespace khamsin {
namespace {

int libnoiseSeed(int seed, int stream) {
    return int(hashOf({seed, stream}) % 1000000);
}

/// The points at which an octave is worked out.
struct Lattice {
    GridSize size;
    Point step;
};

Lattice latticeEvery(double spacing, const MapGeometry& map) {
    const GridSize size = coarserSize(map.size, std::max(1.0, spacing / map.cell), map.edges);
    return {size, map.spacingAt(size)};
}

template <class Function>
Grid sampleOn(const Lattice& lattice, const Progress& progress, const Function& valueAt) {
    Grid values(lattice.size);
    forEachRow(lattice.size, progress, [&](int y) {
        for (int x = 0; x < lattice.size.width; ++x)
            values[y][x] = float(valueAt(x * lattice.step.east, y * lattice.step.south));
    });
    return values;
}

/// Where a column or a row of a lattice takes its noise from. On a wrapping map the last ones fade into the noise from
/// before the start, with no loss of contrast.
template <class Position>
struct Tap {
    Position own;
    Position before{};
    double ownWeight = 1;
    double weightBefore = 0;

    template <class Function>
    double of(const Function& valueAt) const {
        return weightBefore == 0 ? valueAt(own) : ownWeight * valueAt(own) + weightBefore * valueAt(before);
    }
};

/// The fade is `margin` metres long. `locate` turns metres into whatever the noise is looked up by.
template <class Locate>
auto tapsAlong(int count, double step, double margin, Edges edges, const Locate& locate) {
    const double period = count * step;
    margin = std::min(margin, period);
    std::vector<Tap<decltype(locate(0.0))>> taps;
    for (int i = 0; i < count; ++i) {
        const double position = i * step;
        const double share = edges == Edges::Wrap ? std::max((position - period + margin) / margin, 0.0) : 0;
        const double angle = share * share * (3 - 2 * share) * std::numbers::pi / 2;
        taps.push_back({locate(position), locate(position - period), std::cos(angle), std::sin(angle)});
    }
    return taps;
}

template <class Position, class Function>
Grid sampleAtTaps(const std::vector<Tap<Position>>& columns, const std::vector<Tap<Position>>& rows,
                  const Progress& progress, const Function& valueAt) {
    Grid values({int(columns.size()), int(rows.size())});
    forEachRow(values.size(), progress, [&](int y) {
        std::ranges::transform(columns, values[y], [&, row = rows[y]](const Tap<Position>& column) {
            return float(
                row.of([&](Position south) { return column.of([&](Position east) { return valueAt(east, south); }); }));
        });
    });
    return values;
}

/// sampleOn(), made to tile if the edges wrap.
template <class Function>
Grid sampleTiled(const Lattice& lattice, double margin, Edges edges, const Progress& progress,
                 const Function& valueAt) {
    const auto inMetres = [](double position) { return position; };
    return sampleAtTaps(tapsAlong(lattice.size.width, lattice.step.east, margin, edges, inMetres),
                        tapsAlong(lattice.size.height, lattice.step.south, margin, edges, inMetres), progress, valueAt);
}

/// The same, from a swatch that tiles and has the lattice's steps.
Grid repeatOver(const Lattice& lattice, double margin, Edges edges, const Progress& progress, const Grid& swatch) {
    const auto taps = [&](int count, double step, int samples) {
        return tapsAlong(count, step, margin, edges, [=](double position) {
            return sampleAt(int(std::lround(position / step)), samples, Edges::Wrap);
        });
    };
    return sampleAtTaps(taps(lattice.size.width, lattice.step.east, swatch.width()),
                        taps(lattice.size.height, lattice.step.south, swatch.height()), progress,
                        [&](int x, int y) { return swatch[y][x]; });
}

Grid perlinOctave(const MapGeometry& map, const Fractal& fractal, int index, const Progress& progress) {
    const double wavelength = std::ldexp(fractal.size, -index);
    noise::module::Perlin perlin;
    perlin.SetOctaveCount(1);
    perlin.SetNoiseQuality(noise::QUALITY_BEST);
    perlin.SetSeed(libnoiseSeed(fractal.seed, index));
    // Turned, and off the lattice, so that the octaves' axes and zeros do not line up.
    noise::module::RotatePoint turned;
    turned.SetSourceModule(0, perlin);
    turned.SetZAngle(29 + 137.5 * index);
    // A slanting slice of the lattice has no rows and columns, which show most in the fine detail.
    if (index >= 3)
        turned.SetAngles(31, 47, 29 + 137.5 * index);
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
    const auto noiseAt = [&](double east, double south) {
        return source.GetValue(east / wavelength, south / wavelength, 0.43 * fractal.size / wavelength);
    };
    const Lattice lattice = latticeEvery(wavelength / (swirled ? 11 : 6), map);
    const Point origin = fractal.origin;
    // libnoise is slow, so an octave repeats after this far: too far to see, and different for each.
    const double period = std::max((131 + 11 * index) * wavelength, 256 * map.cell);
    if (std::min(map.shortestSide(), map.longestSide() / 1.5) <= period || origin != Point())
        return sampleTiled(lattice, 2 * wavelength, map.edges, progress, [&](double east, double south) {
            return noiseAt(east + origin.east, south + origin.south);
        });
    const Point perMetre{1 / lattice.step.east, 1 / lattice.step.south};
    const GridSize size{int(std::lround(period * perMetre.east)), int(std::lround(period * perMetre.south))};
    const Grid swatch = sampleTiled({size, lattice.step}, 2 * wavelength, Edges::Wrap, within(progress, 0, 2), noiseAt);
    return repeatOver(lattice, 2 * wavelength, map.edges, within(progress, 1, 2), swatch);
}

/// Flat blocks with sloping sides. libnoise's own Voronoi module cannot tile, has sheer sides that alias, and when
/// optimised scatters its points farther than it searches; so this takes only the lattice values from libnoise.
Grid voronoiOctave(const MapGeometry& map, const Fractal& fractal, const Progress& progress) {
    constexpr double sharpness = 30;
    const bool wraps = map.edges == Edges::Wrap;
    const auto blocksIn = [&](double extent) {
        return wraps ? std::max(1.0, std::round(extent / fractal.size)) : extent / fractal.size;
    };
    const double across = blocksIn(map.widthMetres());
    const double down = blocksIn(map.heightMetres());
    const int seed = libnoiseSeed(fractal.seed, 0);
    return sampleOn(latticeEvery(fractal.size / 48, map), progress, [&](double east, double south) {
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

/// Folds an octave as its type asks. Detail gathers on the ridges of the octave before, whose `ridges` it updates, and
/// leaves the valleys smooth.
void addOctave(Grid& sum, Grid& ridges, const Grid& octave, NoiseType type, float strength) {
    forEachRow(sum.size(), [&](int y) {
        const auto add = [&, width = sum.width()](auto folded) {
            const float* values = octave[y];
            float* __restrict total = sum[y];
            for (int x = 0; x < width; ++x)
                total[x] += strength * folded(values[x], x);
        };
        if (type == NoiseType::Billow) {
            add([](float value, int) { return 2 * std::abs(value) - 0.65F; });
        } else if (type == NoiseType::Ridged) {
            add([weights = ridges[y]](float value, int x) {
                const float height = std::max(0.0F, 1 - std::abs(value));
                const float ridge = height * height;
                return (1.5F * ridge - 0.75F) * std::exchange(weights[x], std::min(2 * ridge * weights[x], 1.0F));
            });
        } else {
            add([](float value, int) { return value; });
        }
    });
}

} // namespace

Grid fractalNoise(const MapGeometry& map, const Fractal& fractal, const Progress& progress) {
    double power = 0;
    for (int index = 0; index < fractal.octaves; ++index)
        power += std::pow(fractal.roughness, 2 * index);

    Grid sum(map.size);
    Grid enlarged;
    Grid ridges = fractal.type == NoiseType::Ridged ? Grid(map.size, 1) : Grid();
    for (int index = 0; index < fractal.octaves; ++index) {
        if (index > 0 && std::ldexp(fractal.size, -index) < 2 * map.cell)
            break;
        const Progress part = within(progress, index, fractal.octaves);
        const Grid signal = fractal.type == NoiseType::Voronoi && index == 0 ? voronoiOctave(map, fractal, part)
                                                                             : perlinOctave(map, fractal, index, part);
        if (signal.size() != map.size)
            Filter::cubic(signal.size(), map.size, map.edges).apply(signal, enlarged);
        addOctave(sum, ridges, signal.size() == map.size ? signal : enlarged, fractal.type,
                  float(std::pow(fractal.roughness, index) / std::sqrt(power)));
    }
    return sum;
}

} // namespace khamsin
