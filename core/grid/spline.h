#pragma once

#include "core/grid/geometry.h"

#include <vector>

namespace khamsin {

struct Station {
    Point at;
    double knot = 0;  ///< Counted in the points that the line was made from: 1.5 is between the second and the third.
    double along = 0; ///< Metres from the start.
};

/// A smooth line through the points, with no loop or cusp between two of them, in pieces of about `spacing` metres.
/// Moving a point changes the stations of only the two spans on either side.
std::vector<Station> splineThrough(const std::vector<Point>& points, double spacing);

/// The length of the straight lines from each point to the next.
double lengthThrough(const std::vector<Point>& points);

/// The share of the way from `from` to `to` that is nearest to `place`.
double nearestShare(Point place, Point from, Point to);

/// By the even-odd rule.
bool encloses(const std::vector<Point>& polygon, Point place);

} // namespace khamsin
