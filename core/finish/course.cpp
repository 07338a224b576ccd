#include "core/finish/course.h"

#include "core/support/angles.h"
#include "core/support/easing.h"
#include "core/support/text.h"

#include <numeric>

namespace khamsin {
namespace {

using Heights = std::vector<double>;

/// The highest line under `heights` that is nowhere steeper than `grade`; with `side` −1, the lowest over them.
Heights gradedUnder(Heights heights, const std::vector<Station>& stations, double grade, double side = 1) {
    const auto limit = [&](std::size_t i, std::size_t from) {
        heights[i] = side * std::min(side * heights[i],
                                     side * heights[from] + grade * std::abs(stations[i].along - stations[from].along));
    };
    for (std::size_t i = 1; i < heights.size(); ++i)
        limit(i, i - 1);
    for (std::size_t i = heights.size() - 1; i > 0; --i)
        limit(i - 1, i);
    return heights;
}

/// Halfway between the two, which cuts about as much as it fills.
Heights graded(const Heights& heights, const std::vector<Station>& stations, double grade) {
    Heights result = gradedUnder(heights, stations, grade);
    std::ranges::transform(result, gradedUnder(heights, stations, grade, -1), result.begin(),
                           [](double under, double over) { return (under + over) / 2; });
    return result;
}

/// A mean over `reach` metres either way, which narrows at the ends so that they stay where they are.
Heights smoothed(const Heights& heights, const std::vector<Station>& stations, double reach) {
    constexpr std::size_t mostNeighbours = 200;
    Heights result = heights;
    for (std::size_t i = 1; i + 1 < heights.size(); ++i) {
        const double here = std::min({reach, stations[i].along, stations.back().along - stations[i].along});
        double sum = 0;
        double weights = 1;
        for (const int step : {-1, 1}) {
            for (std::size_t j = i + step, n = 0; j < heights.size() && n < mostNeighbours; j += step, ++n) {
                const double apart = std::abs(stations[j].along - stations[i].along);
                if (apart >= here)
                    break;
                const double weight = 1 - ease(0.0, here, apart);
                sum += weight * (heights[j] - heights[i]);
                weights += weight;
            }
        }
        result[i] += sum / weights;
    }
    return result;
}

double rockAt(const Desert& desert, Point place) {
    return valueAt(desert.layer(Layer::Bedrock), desert.map(), place.east, place.south);
}

double bedAt(const Earthwork& earthwork, double knot) {
    const auto before = std::size_t(knot);
    const auto bed = [&](std::size_t i) { return i < earthwork.beds.size() ? earthwork.beds[i] : 0; };
    return std::lerp(bed(before), bed(before + 1), ease(0.0, 1.0, knot - double(before)));
}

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

void sinkFloor(Course& course, const MapGeometry& map) {
    constexpr double floorGrade = 0.02;
    constexpr double rampGrade = 0.12;
    const Earthwork& earthwork = course.earthwork;
    course.heights =
        smoothed(gradedUnder(course.ground, course.stations, floorGrade), course.stations, 4 * earthwork.width);
    const double ramp = std::min(std::max(1.5 * earthwork.depth / rampGrade, 2 * earthwork.width), course.length() / 2);
    const auto climbsOut = [&](Point end) {
        const double margin = map.shortestSide() / 50;
        return std::min({end.east, end.south, map.widthMetres() - end.east, map.heightMetres() - end.south}) > margin;
    };
    const auto share = [&](Point end, double away) { return ramp > 0 && climbsOut(end) ? ease(0.0, ramp, away) : 1; };
    for (std::size_t i = 0; i < course.heights.size(); ++i) {
        const double along = course.stations[i].along;
        course.heights[i] -= earthwork.depth * share(course.stations.front().at, along) *
                             share(course.stations.back().at, course.length() - along);
    }
    // In steps, or the walls would change all along it whenever a point is moved.
    const double mean = (std::reduce(course.ground.begin(), course.ground.end()) -
                         std::reduce(course.heights.begin(), course.heights.end())) /
                        double(course.heights.size());
    course.wallHeight =
        earthwork.depth * std::exp2(std::floor(2 * std::log2(std::max(mean / earthwork.depth, 1.0))) / 2);
}

void levelPad(Course& pad, const Desert& desert) {
    // Round each corner, and on the way from each to the next and to the middle.
    const std::vector<Point> corners = placesOf(pad.earthwork.points);
    Point middle;
    for (const Point corner : corners)
        middle = middle + corner * (1 / double(corners.size()));
    constexpr int samples = 16;
    double sum = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (int k = 0; k < samples; ++k) {
            const double share = (k + 0.5) / samples;
            const Point aside = Point{std::cos(2.4 * k), std::sin(2.4 * k)} * (pad.halfWidth() * std::sqrt(share));
            sum += rockAt(desert, middle + (corners[i] - middle) * std::sqrt(share) + aside) +
                   bedAt(pad.earthwork, double(i));
        }
    }
    pad.heights.assign(pad.stations.size(),
                       pad.earthwork.level.value_or(sum / samples / double(corners.size()) + pad.earthwork.raise));
}

double mostAbove(const Heights& upper, const Heights& lower) {
    double most = 0;
    for (std::size_t i = 0; i < upper.size(); ++i)
        most = std::max(most, upper[i] - lower[i]);
    return most;
}

QString measuresOf(const Course& course, const QLocale& locale) {
    const auto number = [&](double value, int decimals = 1) { return locale.toString(value, 'f', decimals); };
    if (course.earthwork.kind == EarthworkKind::Pad)
        return Core::tr("Level at %1 m. At its points, it cuts up to %2 m and fills up to %3 m.")
            .arg(number(course.heights.front()), number(course.deepestCut()), number(course.highestFill()));
    if (course.earthwork.isCarved())
        return Core::tr("%1 m long, and up to %2 m deep.").arg(number(course.length(), 0), number(course.deepestCut()));
    return Core::tr(
               "%1 m long, with a steepest grade of %2%. Along its middle, it cuts up to %3 m and fills up to %4 m.")
        .arg(number(course.length(), 0), number(100 * course.steepestGrade()), number(course.deepestCut()),
             number(course.highestFill()));
}

} // namespace

double Course::halfWidth() const {
    return earthwork.width / 2 + (earthwork.kind == EarthworkKind::Road ? earthwork.shoulders : 0);
}

double Course::distanceTo(Point place) const {
    double least = encloses(polygon, place) ? 0 : std::numeric_limits<double>::max();
    for (std::size_t i = 1; i < stations.size() && least > 0; ++i) {
        const Point from = stations[i - 1].at;
        least = std::min(least,
                         (from + (stations[i].at - from) * nearestShare(place, from, stations[i].at) - place).length());
    }
    return least;
}

double Course::steepestGrade() const {
    double steepest = 0;
    for (std::size_t i = 1; i < heights.size(); ++i)
        if (const double run = stations[i].along - stations[i - 1].along; run > 0)
            steepest = std::max(steepest, std::abs(heights[i] - heights[i - 1]) / run);
    return steepest;
}

double Course::deepestCut() const {
    return mostAbove(ground, heights);
}

double Course::highestFill() const {
    return mostAbove(heights, ground);
}

QString readoutOf(const Course& course, const QLocale& locale) {
    constexpr double noticedStep = 0.75; // In metres.
    QStringList lines{measuresOf(course, locale)};
    if (course.worstMeeting > noticedStep)
        lines << Core::tr("Within its grade, it misses a road or a pad by %1 m of height.")
                     .arg(locale.toString(course.worstMeeting, 'f', 1));
    if (course.flooded)
        lines << Core::tr("It dips under the water level.");
    return lines.join(' ');
}

Course planOf(const Earthwork& earthwork, const MapGeometry& map) {
    constexpr double mostStations = 8000;
    std::vector<Point> points = placesOf(earthwork.points);
    Course course{earthwork, {}};
    if (earthwork.kind == EarthworkKind::Pad) {
        if (points.size() > 2) {
            course.polygon = points;
            points.push_back(points.front());
        }
        for (std::size_t i = 0; i < points.size(); ++i)
            course.stations.push_back(
                {points[i], double(i % earthwork.points.size()),
                 i == 0 ? 0 : course.stations.back().along + (points[i] - points[i - 1]).length()});
    } else {
        course.stations = splineThrough(points, std::max({earthwork.width / (earthwork.isCarved() ? 7 : 3),
                                                          3 * map.cell, lengthThrough(points) / mostStations}));
    }
    if (course.stations.size() == 1)
        course.stations.push_back(course.stations.front());
    return course;
}

std::vector<Course> coursesOf(const Desert& desert) {
    std::vector<Course> courses;
    for (const EarthworkKind kind :
         {EarthworkKind::Canyon, EarthworkKind::River, EarthworkKind::Pad, EarthworkKind::Road}) {
        for (const Earthwork& earthwork : desert.earthworks) {
            if (earthwork.kind != kind || earthwork.points.empty())
                continue;
            Course course = planOf(earthwork, desert.map());
            for (const Station& station : course.stations)
                course.ground.push_back(rockAt(desert, station.at) +
                                        (earthwork.isCarved() ? 0 : bedAt(earthwork, station.knot)));
            if (earthwork.isCarved())
                sinkFloor(course, desert.map());
            else if (kind == EarthworkKind::Pad)
                levelPad(course, desert);
            else
                gradeRoad(course, courses);
            course.flooded = std::ranges::min(course.heights) < desert.settings().water.level.value_or(-1e9);
            courses.push_back(std::move(course));
        }
    }
    std::stable_partition(courses.begin(), courses.end(),
                          [](const Course& course) { return course.earthwork.kind != EarthworkKind::Pad; });
    return courses;
}

void layBeds(Earthwork& earthwork, const Earthwork& before, const Desert& desert) {
    constexpr int reach = 8;
    constexpr std::size_t amongTheThinnest = 2 * reach;
    const double step = 0.7 * desert.settings().dunes.size / reach;
    earthwork.beds.clear();
    for (const PathPoint& point : earthwork.points) {
        const auto same = std::size_t(std::ranges::find(before.points, point) - before.points.begin());
        if (same < before.beds.size()) {
            earthwork.beds.push_back(before.beds[same]);
            continue;
        }
        std::vector<float> depths;
        for (int y = -reach; y <= reach; ++y)
            for (int x = -reach; x <= reach; ++x)
                depths.push_back(valueAt(desert.layer(Layer::Sand), desert.map(), point.at.east + x * step,
                                         point.at.south + y * step));
        std::ranges::nth_element(depths, depths.begin() + amongTheThinnest);
        earthwork.beds.push_back(std::round(100.0 * std::max(depths[amongTheThinnest], 0.0F)) / 100);
    }
}

} // namespace khamsin
