#include "core/finish/road_grading.h"

#include "core/finish/profile.h"

namespace khamsin {
namespace {

/// Calls `visit` with each station of `course` that lies within `reach` of a line, which is `distanceFrom` it.
void forEachNear(const Course& course, std::size_t first, double reach,
                 const std::function<double(Point)>& distanceFrom, const std::function<void(std::size_t)>& visit) {
    // No station can be nearer than the last one was, less the way between them.
    double farUntil = 0;
    for (std::size_t i = first; i < course.stations.size(); ++i) {
        if (course.stations[i].along < farUntil)
            continue;
        const double beyond = distanceFrom(course.stations[i].at) - reach;
        farUntil = course.stations[i].along + beyond;
        if (beyond <= 0)
            visit(i);
    }
}

/// The heights that a road must have at some of its stations.
using Pins = std::map<std::size_t, double>;

Pins pinsOnto(const std::vector<Course>& earlier, const Course& road) {
    Pins pins;
    for (const Course& other : earlier) {
        if (other.earthwork.isCarved())
            continue;
        forEachNear(
            road, 0, other.halfWidth() + road.halfWidth(), [&](Point place) { return other.distanceTo(place); },
            [&](std::size_t i) {
                const auto nearest = std::ranges::min_element(other.stations, {}, [&](const Station& station) {
                    return (station.at - road.stations[i].at).length();
                });
                pins.try_emplace(i, other.heights[nearest - other.stations.begin()]);
            });
    }
    return pins;
}

/// Pairs of stations at which it comes back over itself.
std::vector<std::pair<std::size_t, std::size_t>> loopsOf(const Course& road) {
    const double reach = 2.5 * road.halfWidth();
    std::vector<std::pair<std::size_t, std::size_t>> loops;
    for (std::size_t i = 0; i < road.stations.size(); ++i) {
        const Station& here = road.stations[i];
        const auto first = std::ranges::lower_bound(road.stations, here.along + 4 * reach, {}, &Station::along) -
                           road.stations.begin();
        forEachNear(
            road, first, reach, [&](Point place) { return (place - here.at).length(); },
            [&](std::size_t j) { loops.emplace_back(i, j); });
    }
    return loops;
}

Heights pinned(Heights heights, const Pins& pins, const std::vector<Station>& stations, double grade) {
    Heights highest(heights.size(), 1e9);
    Heights lowest(heights.size(), -1e9);
    for (const auto& [i, height] : pins)
        highest[i] = lowest[i] = height;
    // Gently where there is room for that, and otherwise at the greatest grade.
    for (const double approach : {grade / 3, grade}) {
        const Heights under = gradedUnder(highest, stations, approach);
        const Heights over = gradedUnder(lowest, stations, approach, -1);
        for (std::size_t i = 0; i < heights.size(); ++i)
            heights[i] = over[i] > under[i] ? (over[i] + under[i]) / 2 : std::clamp(heights[i], over[i], under[i]);
    }
    return graded(heights, stations, grade);
}

} // namespace

void gradeRoad(Course& road, const std::vector<Course>& earlier) {
    Heights wanted = road.ground;
    for (double& height : wanted)
        height += road.earthwork.raise;
    const double grade = road.earthwork.grade / 100;
    const double reach = 3 * road.halfWidth();
    wanted =
        smoothed(graded(smoothed(wanted, road.stations, 3 * reach), road.stations, grade), road.stations, 2 * reach);

    const Pins fixed = pinsOnto(earlier, road);
    road.heights = pinned(wanted, fixed, road.stations, grade);
    // Where it crosses itself, the two passes meet halfway. That may upset another crossing, so it takes a few rounds.
    const auto loops = loopsOf(road);
    for (int round = 0; round < 12 && !loops.empty(); ++round) {
        Pins pins = fixed;
        for (const auto& [i, j] : loops)
            for (const std::size_t station : {i, j})
                pins.try_emplace(station, (road.heights[i] + road.heights[j]) / 2);
        road.heights = pinned(road.heights, pins, road.stations, grade);
    }
    for (const auto& [i, height] : fixed)
        road.worstMeeting = std::max(road.worstMeeting, std::abs(road.heights[i] - height));
    for (const auto& [i, j] : loops)
        road.worstMeeting = std::max(road.worstMeeting, std::abs(road.heights[i] - road.heights[j]));
}

} // namespace khamsin
