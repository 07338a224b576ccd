#include "tests/support/dune_measures.h"

#include "core/support/angles.h"

#include <complex>

namespace khamsin::test {
namespace {

double percentile(std::vector<double> values, double percent) {
    if (values.empty())
        return 0;
    const auto nth = values.begin() + std::ptrdiff_t(percent / 100 * double(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

double angleOf(double slope) {
    return degrees(std::atan(slope));
}

/// Only down to lower neighbours, so that sand is not blamed for the cliff above it.
double descentAt(const Grid& height, const MapGeometry& map, int x, int y) {
    const auto drop = [&](int dx, int dy) { return height[y][x] - interpolate(height, x + dx, y + dy, map.edges); };
    return std::hypot(std::max({drop(1, 0), drop(-1, 0), 0.0F}), std::max({drop(0, 1), drop(0, -1), 0.0F})) / map.cell;
}

} // namespace

DuneMeasures measureDunes(const Desert& desert, int firstRow, int endRow) {
    const MapGeometry map = desert.map();
    const Grid height = desert.height();
    const Vector2 wind = downwind(desert.settings().wind.from);
    std::vector<double> climbs, ascents, descents, bumps;
    std::complex<double> doubledDirections;
    double power = 0;
    int samples = 0;
    int brinks = 0;
    for (int y = std::max(firstRow, 2); y < std::min(endRow, map.size.height - 2); ++y) {
        for (int x = 2; x < map.size.width - 2; ++x) {
            const auto at = [&](double dx, double dy) {
                return interpolate(height, x + dx, y + dy, map.edges) / map.cell;
            };
            const auto along = [&](double cells) { return at(cells * wind.east, cells * wind.south); };
            const std::complex slope((at(1, 0) - at(-1, 0)) / 2, (at(0, 1) - at(0, -1)) / 2);
            const std::complex inWindAxes = slope / std::complex<double>(wind.east, wind.south);
            doubledDirections += inWindAxes * inWindAxes;
            power += std::norm(slope);
            ++samples;
            constexpr double slipFace = -0.25;
            brinks += along(1) - along(-1) > 2 * slipFace && along(2) - along(0) <= 2 * slipFace ? 1 : 0;
            if (desert.layer(Layer::Sand)[y][x] < 0.1 * map.cell)
                continue;
            climbs.push_back(inWindAxes.real());
            if (inWindAxes.real() > 0)
                ascents.push_back(inWindAxes.real());
            descents.push_back(descentAt(height, map, x, y));
            bumps.push_back(std::abs(at(0, 0) - (at(1, 0) + at(-1, 0) + at(0, 1) + at(0, -1)) / 4));
        }
    }
    return {angleOf(-percentile(climbs, 2)),
            angleOf(percentile(ascents, 50)),
            angleOf(percentile(descents, 99.9)),
            percentile(bumps, 50),
            std::abs(degrees(std::arg(doubledDirections))) / 2,
            std::abs(doubledDirections) / power,
            map.cell * samples / std::max(brinks, 1),
            reliefOf(height)};
}

double reliefOf(const Grid& height) {
    std::vector<double> heights;
    for (int y = 0; y < height.height(); ++y)
        heights.insert(heights.end(), height.row(y).begin(), height.row(y).end());
    return percentile(heights, 99) - percentile(heights, 1);
}

double steepestSand(const Desert& desert) {
    const Grid height = desert.height();
    double steepest = 0;
    for (int y = 0; y < height.height(); ++y)
        for (int x = 0; x < height.width(); ++x)
            if (desert.layer(Layer::Sand)[y][x] > 0)
                steepest = std::max(steepest, descentAt(height, desert.map(), x, y));
    return angleOf(steepest);
}

double totalSand(const Desert& desert) {
    return desert.volume(Layer::Sand) + desert.volume(Layer::MovingSand);
}

} // namespace khamsin::test
