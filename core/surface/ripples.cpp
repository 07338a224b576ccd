#include "core/surface/ripples.h"

#include "core/grid/fractal.h"
#include "core/grid/parallel.h"
#include "core/grid/resample.h"
#include "core/sand/drift.h"
#include "core/support/angles.h"
#include "core/support/easing.h"
#include "core/wind/prevailing.h"

namespace khamsin {

VectorGrid rippleSlopes(const Desert& desert, GridSize size) {
    constexpr double wavelength = 0.11;
    constexpr double tallness = 0.007;
    constexpr double windwardShare = 0.7;
    const MapGeometry tile{{256, 256}, rippleTileMetres / 256, Edges::Wrap};
    const auto noise = [&](double metres, int which) {
        return resampleSmoothly(fractalNoise(tile, {NoiseType::Perlin, metres, 2, 0.3, desert.seed() / 4 + which}),
                                size, Edges::Wrap);
    };
    const Grid wander = noise(0.4, 0);
    const Grid choice = noise(0.45, 1);
    // Whole numbers of waves across the tile each way, so that it repeats.
    const Vector2 wind =
        downwind(180 + driftOf(prevailingWinds(desert.settings().wind), desert.settings().sand).towards);
    const auto wavesFor = [&](double length) {
        return Point{std::round(rippleTileMetres / length * wind.east),
                     std::round(rippleTileMetres / length * wind.south)};
    };
    const std::array trains{wavesFor(wavelength), wavesFor(1.12 * wavelength)};
    Grid height(size);
    forEachRow(size, [&](int y) {
        for (int x = 0; x < size.width; ++x) {
            const auto profile = [&](Point waves) {
                const double phase = waves.dot({double(x) / size.width, double(y) / size.height}) + 0.6 * wander[y][x];
                const double part = phase - std::floor(phase);
                return ease(0.0, windwardShare, part) - ease(windwardShare, 1.0, part);
            };
            // Crests fork where one train of waves gives way to the other.
            height[y][x] = float(
                tallness * std::lerp(profile(trains[0]), profile(trains[1]), ease(-0.3, 0.3, double(choice[y][x]))));
        }
    });
    VectorGrid slopes;
    measureSlopes(height, tile, slopes);
    return slopes;
}

} // namespace khamsin
