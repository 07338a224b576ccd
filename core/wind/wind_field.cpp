// w = prevailing − k blur(∇bedrock). One downhill push slows the air on the way up, speeds it on the way down and turns
// it aside; the blur keeps it from bouncing off cliffs. Beyond an open edge the slope is taken to continue.
#include "core/wind/wind_field.h"

#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"

namespace khamsin {
namespace {

constexpr double pushPerSlope = 3;
constexpr float strongestPush = 0.7F; // Under 1, so that the wind never stops or turns back.

VectorGrid largeScaleSlopes(const Grid& bedrock, const MapGeometry& map, double smoothing, GridSize size) {
    // A wide blur is done on a grid coarse enough to make it a narrow one.
    constexpr double widestSigma = 3;
    const double sigma = std::max(smoothing / map.cell, double(WindField::coarseness));
    const double coarseness = std::max(sigma / widestSigma, double(WindField::coarseness));
    const GridSize working = coarserSize(map.size, coarseness, map.edges);
    VectorGrid slopes;
    measureSlopes(resample(bedrock, working, map.edges), map, slopes);
    const Filter blur = Filter::gaussian(working, working, sigma / coarseness, map.edges);
    return {resample(blur(slopes.east), size, map.edges), resample(blur(slopes.south), size, map.edges)};
}

} // namespace

Vector2 WindField::at(double x, double y) const {
    return {float(speed) * valueAt(relative.east, map, x, y), float(speed) * valueAt(relative.south, map, x, y)};
}

WindField steerWind(const Grid& bedrock, const MapGeometry& map, const WindSettings& wind) {
    const GridSize size = coarserSize(map.size, WindField::coarseness, map.edges);
    const VectorGrid slopes = largeScaleSlopes(bedrock, map, wind.smoothing, size);
    const auto gain = float(pushPerSlope * wind.terrain);
    const auto pushed = [&](float prevailing, const Grid& along, const Grid& other) {
        return mapped(
            [=](float slope, float otherSlope) {
                const float strength = gain / strongestPush;
                return prevailing -
                       gain * slope / std::sqrt(1 + strength * strength * (slope * slope + otherSlope * otherSlope));
            },
            along, other);
    };
    const Vector2 prevailing = downwind(wind.from);
    return {map,
            wind.speed,
            {pushed(prevailing.east, slopes.east, slopes.south), pushed(prevailing.south, slopes.south, slopes.east)}};
}

} // namespace khamsin
