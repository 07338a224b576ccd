#include "editor/tools/shapes.h"

#include <numbers>

namespace khamsin {

std::vector<Point> traced(const std::function<Point(double)>& pointAt) {
    constexpr int pieces = 128;
    std::vector<Point> points;
    for (int i = 0; i <= pieces; ++i)
        points.push_back(pointAt(double(i) / pieces));
    return points;
}

std::vector<Point> ring(Point centre, double radius) {
    return traced([&](double share) {
        const double angle = 2 * std::numbers::pi * share;
        return centre + Point{std::cos(angle), std::sin(angle)} * radius;
    });
}

std::vector<Point> polygon(const std::vector<Point>& corners) {
    std::vector<Point> points;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point way = corners[(i + 1) % corners.size()] - corners[i];
        std::ranges::copy(traced([&](double share) { return corners[i] + way * share; }), std::back_inserter(points));
    }
    return points;
}

} // namespace khamsin
