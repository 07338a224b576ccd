#include "core/finish/path_masks.h"

#include "core/finish/course.h"
#include "core/grid/region.h"

namespace khamsin {

Grid maskOf(const Desert& desert, EarthworkKind kind, GridSize size) {
    const MapGeometry map = desert.map();
    const Point spacing = map.spacingAt(size);
    const double edge = std::max(spacing.east, spacing.south);
    Grid mask(size);
    const auto cover = [&](const std::vector<Point>& points, double margin, const auto& shareAt) {
        const auto span = [&](double Point::* axis, int samples) {
            const auto [low, high] = std::ranges::minmax(points, {}, axis);
            const double laps = map.edges == Edges::Wrap ? samples : 0;
            const auto sample = [&](double metres) {
                return int(std::clamp(std::ceil(metres / (spacing.*axis)), -laps, samples + laps));
            };
            return std::pair(sample(low.*axis - margin), sample(high.*axis + margin));
        };
        const auto [left, right] = span(&Point::east, size.width);
        const auto [top, bottom] = span(&Point::south, size.height);
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                float& share = mask[sampleAt(y, size.height, map.edges)][sampleAt(x, size.width, map.edges)];
                share = std::max(share, float(shareAt(Point{x * spacing.east, y * spacing.south})));
            }
        }
    };
    for (const Earthwork& earthwork : desert.earthworks) {
        if (earthwork.kind != kind)
            continue;
        const Course course = planOf(earthwork, map);
        const double half = earthwork.width / 2;
        for (std::size_t i = 1; i < course.stations.size(); ++i) {
            const Point from = course.stations[i - 1].at;
            const Point to = course.stations[i].at;
            cover({from, to}, half + edge, [&](Point place) {
                return std::min(
                    0.5 + (half - (from + (to - from) * nearestShare(place, from, to) - place).length()) / edge, 1.0);
            });
        }
        if (!course.polygon.empty())
            cover(course.polygon, 0, [&](Point place) { return encloses(course.polygon, place); });
    }
    return mask;
}

} // namespace khamsin
