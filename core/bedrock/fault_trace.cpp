#include "core/bedrock/fault_trace.h"

#include "core/support/random.h"

#include <limits>

namespace khamsin {
namespace {

std::size_t segmentOf(const std::vector<Point>& corners, double along) {
    return std::ranges::upper_bound(corners.begin() + 1, corners.end() - 1, along, {}, &Point::east) - corners.begin() -
           1;
}

double offsetAlong(const std::vector<Point>& corners, double along) {
    const std::size_t index = segmentOf(corners, along);
    const Point start = corners[index];
    const Point way = corners[index + 1] - start;
    return start.south + way.south * std::clamp((along - start.east) / std::max(way.east, 1e-12), 0.0, 1.0);
}

} // namespace

ControlLine::ControlLine(Point from, Point to, double bend)
    : from_(from), length_((to - from).length()), along_((to - from) * (1 / length_)), bend_(bend) {}

double ControlLine::offsetAt(double along) const {
    const double share = along / length_;
    const double inside = std::clamp(share, 0.0, 1.0);
    return 4 * bend_ * (inside * (1 - inside) - std::abs(share - inside));
}

FaultTrace::FaultTrace(const ControlLine& line, double first, double last, const Jaggedness& jaggedness)
    : corners_{{first, 0}, {last, 0}} {
    constexpr std::size_t segmentsToACrack = 5;
    // The first cuts would take the trace far from the line that the user drew, so they move less.
    const double longestJolt = (last - first) / 6;
    for (int step = 1; step <= jaggedness.steps; ++step) {
        std::vector<Point> finer{corners_.front()};
        for (std::size_t i = 1; i < corners_.size(); ++i) {
            const auto random = [&](int which) {
                return randomSigned({jaggedness.seed, step, std::int64_t(i), which});
            };
            const Point way = corners_[i] - corners_[i - 1];
            Point cut = corners_[i - 1] + way * (0.5 + 0.4 * jaggedness.along * random(0));
            cut.south += 0.4 * jaggedness.across * std::min(way.east, longestJolt) * random(1);
            const std::size_t cracked =
                hashOf({jaggedness.seed, std::int64_t(i / segmentsToACrack)}) % segmentsToACrack;
            if (step == jaggedness.steps + 1 - jaggedness.crackWidth && i % segmentsToACrack == cracked)
                cut.south += jaggedness.crackLength * std::min(way.east, longestJolt) * (0.75 + 0.25 * random(3));
            finer.insert(finer.end(), {cut, corners_[i]});
        }
        corners_ = std::move(finer);
    }

    // A trace that runs on past the line's ends is brought back to go through them.
    std::vector<Point> pins{{first, 0}};
    for (const double end : {0.0, line.length()})
        if (std::min(end - first, last - end) > 1e-6 * (last - first))
            pins.push_back({end, offsetOf({end, 0})});
    pins.push_back({last, 0});

    // Long segments are split, so that a bend stays smooth however few steps there are.
    const double longest = (last - first) / 64;
    std::vector<Point> bent;
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        const Point way = corners_[i] - corners_[i == 0 ? 0 : i - 1];
        const int pieces = int(way.east / longest) + 1;
        for (int left = pieces - 1; left >= 0; --left) {
            const Point corner = corners_[i] - way * (double(left) / pieces);
            bent.push_back({corner.east, corner.south + line.offsetAt(corner.east) + offsetAlong(pins, corner.east)});
        }
    }
    corners_ = std::move(bent);
}

double FaultTrace::offsetOf(Point place) const {
    return place.south - offsetAlong(corners_, place.east);
}

std::vector<FaultTrace::Segment> FaultTrace::segmentsNear(Point centre, double radius, double reach) const {
    std::vector<Segment> segments;
    double nearest = reach + radius;
    const std::size_t last = segmentOf(corners_, centre.east + nearest);
    for (std::size_t i = segmentOf(corners_, centre.east - nearest); i <= last; ++i) {
        const Segment segment{corners_[i], corners_[i + 1] - corners_[i]};
        if (const double distance = distanceTo({&segment, 1}, centre);
            distance <= std::min(nearest + 2 * radius, reach + radius)) {
            nearest = std::min(nearest, distance);
            segments.push_back(segment);
        }
    }
    std::erase_if(segments,
                  [&](const Segment& segment) { return distanceTo({&segment, 1}, centre) > nearest + 2 * radius; });
    return segments;
}

double distanceTo(std::span<const FaultTrace::Segment> segments, Point place) {
    double squared = std::numeric_limits<double>::infinity();
    for (const auto& [start, way] : segments) {
        const Point from = place - start;
        const Point gap = from - way * std::clamp(from.dot(way) / (way.dot(way) + 1e-24), 0.0, 1.0);
        squared = std::min(squared, gap.dot(gap));
    }
    return std::sqrt(squared);
}

} // namespace khamsin
