#pragma once

#include "core/finish/course.h"

#include <QJsonArray>

namespace khamsin {

/// From metres east, south and up, to the three numbers that some program takes.
using Axes = std::function<std::array<double, 3>(Point place, double height)>;

/// Each path with its values, its measures, and its line as points.
QJsonArray listOfPaths(const std::vector<Course>& courses, const Axes& axes);

} // namespace khamsin
