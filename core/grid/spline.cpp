#include "core/grid/spline.h"

namespace khamsin {
namespace {

/// The rate at which a centripetal Catmull-Rom spline passes `here`, per square root of a metre.
Point tangentAt(Point before, Point here, Point after) {
    const double in = std::sqrt((here - before).length());
    const double out = std::sqrt((after - here).length());
    if (in == 0 || out == 0)
        return in + out == 0 ? Point() : (after - before) * (1 / (in + out));
    return ((here - before) * (out / in) + (after - here) * (in / out)) * (1 / (in + out));
}

} // namespace

std::vector<Station> splineThrough(const std::vector<Point>& points, double spacing) {
    if (points.empty())
        return {};
    std::vector<Station> stations{{points.front()}};
    const std::size_t last = points.size() - 1;
    for (std::size_t i = 0; i < last; ++i) {
        const Point from = points[i];
        const Point to = points[i + 1];
        const double length = (to - from).length();
        const Point leaving = tangentAt(points[i == 0 ? 0 : i - 1], from, to) * std::sqrt(length);
        const Point arriving = tangentAt(from, to, points[std::min(i + 2, last)]) * std::sqrt(length);
        const int pieces = int(std::ceil(length / spacing));
        for (int piece = 1; piece <= pieces; ++piece) {
            const double t = double(piece) / pieces;
            const Point at = from + (to - from) * (t * t * (3 - 2 * t)) + leaving * (t * (1 - t) * (1 - t)) -
                             arriving * (t * t * (1 - t));
            stations.push_back({at, double(i) + t, stations.back().along + (at - stations.back().at).length()});
        }
    }
    return stations;
}

double lengthThrough(const std::vector<Point>& points) {
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        length += (points[i] - points[i - 1]).length();
    return length;
}

double nearestShare(Point place, Point from, Point to) {
    const Point way = to - from;
    return way == Point() ? 0 : std::clamp((place - from).dot(way) / way.dot(way), 0.0, 1.0);
}

bool encloses(const std::vector<Point>& polygon, Point place) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point from = polygon[i];
        const Point to = polygon[(i + 1) % polygon.size()];
        if ((from.south > place.south) != (to.south > place.south) &&
            place.east < std::lerp(from.east, to.east, (place.south - from.south) / (to.south - from.south)))
            inside = !inside;
    }
    return inside;
}

} // namespace khamsin
