#include "core/io/export/path_points.h"

#include "core/desert/earthwork_table.h"

namespace khamsin {

QJsonArray listOfPaths(const std::vector<Course>& courses, const Axes& axes) {
    const auto rounded = [](double value) { return std::round(1000 * value) / 1000; };
    QJsonArray list;
    for (const Course& course : courses) {
        QJsonArray line;
        QJsonArray knots;
        for (std::size_t i = 0; i < course.stations.size(); ++i) {
            const auto [x, y, z] = axes(course.stations[i].at, course.heights[i]);
            const QJsonArray point{rounded(x), rounded(y), rounded(z)};
            line.append(point);
            if (course.stations[i].knot == std::floor(course.stations[i].knot) &&
                knots.size() < std::ssize(course.earthwork.points))
                knots.append(point);
        }
        QJsonObject path = jsonOf(course.earthwork);
        path.remove("beds");
        path["control_points"] = knots;
        path["line"] = line;
        path["closed"] = !course.polygon.empty();
        path["length_m"] = rounded(course.length());
        path["steepest_grade_percent"] = rounded(100 * course.steepestGrade());
        path["deepest_cut_m"] = rounded(course.deepestCut());
        path["highest_fill_m"] = rounded(course.highestFill());
        list.append(path);
    }
    return list;
}

} // namespace khamsin
