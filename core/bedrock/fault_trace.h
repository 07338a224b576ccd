#pragma once

#include "core/grid/geometry.h"

#include <span>
#include <vector>

namespace khamsin {

/// The smooth line that a fault follows: a parabola through two ends, which runs straight on past them.
class ControlLine {
public:
    /// `bend` is how far, in metres, its middle lies to the right of the way from `from` to `to`, which must differ.
    ControlLine(Point from, Point to, double bend);

    double length() const { return length_; }
    /// In the line's own axes: `east` is along the way from its start to its end, and `south` is to the right.
    Point toOwnAxes(Point place) const {
        return {(place - from_).dot(along_), (place - from_).dot(along_.turnedRight())};
    }
    Point toMapAxes(Point own) const { return from_ + along_ * own.east + along_.turnedRight() * own.south; }
    /// How far to the right it lies, `along` metres from its start.
    double offsetAt(double along) const;

private:
    Point from_;
    double length_;
    Point along_;
    double bend_;
};

struct Jaggedness {
    int steps;
    double along;
    double across;
    double crackLength; ///< Signed: cracks reach to the right if it is positive.
    int crackWidth;
    int seed;
};

/// A broken line about a control line, in that line's axes. It never turns back, so every place is on one side.
class FaultTrace {
public:
    struct Segment {
        Point start;
        Point way;
    };

    /// Covers the control line from `first` to `last` metres along it.
    FaultTrace(const ControlLine& line, double first, double last, const Jaggedness& jaggedness);

    /// How far a place is to the right of the trace, measured square to the control line.
    double offsetOf(Point place) const;
    /// All that can be the nearest to a place within `radius` of `centre`, unless that is farther than `reach`.
    std::vector<Segment> segmentsNear(Point centre, double radius, double reach) const;

private:
    std::vector<Point> corners_;
};

double distanceTo(std::span<const FaultTrace::Segment> segments, Point place);

} // namespace khamsin
