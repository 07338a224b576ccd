#pragma once

#include "editor/viewport/mouse_tool.h"

#include <QVector3D>

namespace khamsin {

constexpr QColor controlColour(235, 45, 40);

/// Points close enough together to be draped over the ground, at shares of the way from 0 to 1.
std::vector<Point> traced(const std::function<Point(double share)>& pointAt);
std::vector<Point> ring(Point centre, double radius);
/// Back to the first corner.
std::vector<Point> polygon(const std::vector<Point>& corners);

inline Point placeOf(QVector3D point) {
    return {point.x(), point.z()};
}

} // namespace khamsin
