#include "core/finish/course.h"

#include "core/finish/profile.h"
#include "core/finish/road_grading.h"
#include "core/support/easing.h"
#include "core/support/text.h"

#include <numeric>

namespace khamsin {
namespace {

double rockAt(const Desert& desert, Point place) {
    return valueAt(desert.layer(Layer::Bedrock), desert.map(), place.east, place.south);
}

double bedAt(const Earthwork& earthwork, double knot) {
    const auto before = std::size_t(knot);
    const auto bed = [&](std::size_t i) { return i < earthwork.beds.size() ? earthwork.beds[i] : 0; };
    return std::lerp(bed(before), bed(before + 1), ease(0.0, 1.0, knot - double(before)));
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
