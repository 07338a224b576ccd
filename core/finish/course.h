#pragma once

#include "core/desert/desert.h"
#include "core/grid/spline.h"

#include <QLocale>

namespace khamsin {

/// The centre line of a path, or the outline of a pad, as it lies on the rock.
struct Course {
    Earthwork earthwork;
    std::vector<Station> stations; ///< At least two.
    std::vector<double> heights{}; ///< Of its surface, at each station.
    std::vector<double> ground{};  ///< What was there before it.
    std::vector<Point> polygon{};  ///< Empty but for a pad with an inside.
    double wallHeight = 0; ///< About how tall the sides of a canyon or a river are, which sets the size of their spurs.
    double worstMeeting = 0; ///< The tallest step that a road's grade leaves where it meets a road or a pad.
    bool flooded = false;    ///< Some of it lies under the water level.

    /// From the line to the foot of the banks.
    double halfWidth() const;
    /// From the line, or 0 inside a pad.
    double distanceTo(Point place) const;
    double length() const { return stations.back().along; }
    /// Rise over run.
    double steepestGrade() const;
    /// The most that its line lies below the ground, and above it.
    double deepestCut() const;
    double highestFill() const;
};

/// Its measures, in a sentence for the user.
QString readoutOf(const Course& course, const QLocale& locale);

/// The line alone, with no heights.
Course planOf(const Earthwork& earthwork, const MapGeometry& map);

/// In the order in which they are dug: canyons and rivers, then the roads that cross those, and last the pads, which
/// nothing may spoil.
std::vector<Course> coursesOf(const Desert& desert);

/// Gives `earthwork` a bed for each point: the one that it had in `before` if it was there, or else that of the desert.
void layBeds(Earthwork& earthwork, const Earthwork& before, const Desert& desert);

} // namespace khamsin
