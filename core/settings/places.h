#pragma once

#include "core/grid/geometry.h"

#include <QString>
#include <optional>
#include <vector>

namespace khamsin {

// Places on a map, as users type them. The readers throw a UsageError that names `key`.

struct PathPoint {
    Point at;
    double pressure = 1;

    bool operator==(const PathPoint&) const = default;
};
using Path = std::vector<PathPoint>;

/// Reads "X,Y" or "none".
std::optional<Point> pointFrom(const QString& text, const QString& key = {});
/// Reads "X,Y" or "X,Y,PRESSURE" any number of times, between semicolons; or "none".
Path pathFrom(const QString& text, const QString& key = {});

std::vector<Point> placesOf(const Path& path);

QString textOf(std::optional<Point> point);
QString textOf(const Path& path);

/// With no more decimals than the map has a use for.
double tidied(double metres, const MapGeometry& map);
Point tidied(Point place, const MapGeometry& map);

} // namespace khamsin
