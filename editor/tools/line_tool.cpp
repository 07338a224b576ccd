#include "editor/tools/line_tool.h"

#include "editor/tools/shapes.h"

#include <QLineF>

namespace khamsin {

QString LineTool::hint() const {
    return handles().size() < 2 ? tr("Click the ground to draw the line, a point at a time.")
                                : tr("Click to add a point, at the end or on the line. Drag a point to move it, and "
                                     "Ctrl+click to remove it.");
}

std::vector<Point> LineTool::handles() const {
    return placesOf(pathFrom(link().values().value(key_, noneText).toString()));
}

ParameterValues LineTool::valuesOf(const std::vector<Point>& points) const {
    Path path;
    for (const Point point : points)
        path.push_back({point});
    return {{key_, textOf(path)}};
}

ParameterValues LineTool::valuesFor(std::size_t handle, Point place) const {
    std::vector<Point> points = handles();
    if (handle >= points.size())
        return {};
    points[handle] = tidied(place, map());
    return valuesOf(points);
}

std::vector<Station> LineTool::lineThrough(const std::vector<Point>& points) const {
    return splineThrough(points, std::max(map().cell, lengthThrough(points) / 400));
}

std::vector<Station> LineTool::draped(const std::vector<Station>& line) const {
    std::vector<Station> fine;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Station& from = line[i];
        const Station& to = line[std::min(i + 1, line.size() - 1)];
        const int pieces = 1 + int(300 * (to.along - from.along) / std::max(line.back().along, map().cell));
        for (int piece = 0; piece < pieces; ++piece)
            fine.push_back({from.at + (to.at - from.at) * (double(piece) / pieces), from.knot});
    }
    return fine;
}

std::vector<Point> LineTool::placesAlong(const std::vector<Station>& line) {
    std::vector<Point> places;
    std::ranges::transform(line, std::back_inserter(places), &Station::at);
    return places;
}

std::optional<Station> LineTool::stationAt(const std::vector<Station>& line, QPointF pixel) const {
    double nearest = 8; // Pixels.
    std::optional<Station> found;
    std::optional<Point> last;
    for (const Station& station : line) {
        const std::optional<QPointF> drawn = link().view.pixelOf(station.at);
        const std::optional<Point> here = drawn ? std::optional(Point{drawn->x(), drawn->y()}) : std::nullopt;
        const Point mouse{pixel.x(), pixel.y()};
        if (here && last) {
            if (const double apart = (*last + (*here - *last) * nearestShare(mouse, *last, *here) - mouse).length();
                apart < nearest) {
                nearest = apart;
                found = (&station)[-1];
            }
        }
        last = here;
    }
    return found;
}

bool LineTool::press(const Pointer& pointer) {
    return !pointer.modifiers.testFlag(Qt::ControlModifier) && HandleTool::press(pointer);
}

void LineTool::click(const Pointer& pointer) {
    if (!link().document.activity().isEmpty())
        return;
    std::vector<Point> points = handles();
    const std::optional<QVector3D> hit = link().view.pick(pointer.pixel);
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
        const std::optional<std::size_t> handle = handleAt(pointer.pixel);
        if (!handle)
            return;
        points.erase(points.begin() + std::ptrdiff_t(*handle));
    } else if (hit && points.size() < Earthwork::mostPoints) {
        const std::optional<Station> onLine = stationAt(draped(lineThrough(points)), pointer.pixel);
        points.insert(onLine ? points.begin() + std::min(std::ptrdiff_t(onLine->knot) + 1, std::ssize(points))
                             : points.end(),
                      tidied(placeOf(*hit), map()));
    } else {
        return;
    }
    link().change(valuesOf(points));
    link().finish();
}

std::vector<Mark> LineTool::lines(std::optional<QPointF> mouse) const {
    const std::vector<Point> points = handles();
    const std::vector<Station> line = draped(lineThrough(points));
    std::vector<Mark> marks;
    if (points.size() > 1)
        marks.push_back({placesAlong(line), controlColour});
    const std::optional<QVector3D> hit =
        mouse && !points.empty() && !stationAt(line, *mouse) ? link().view.pick(*mouse) : std::nullopt;
    if (hit)
        marks.push_back({traced([&](double share) { return points.back() + (placeOf(*hit) - points.back()) * share; }),
                         Qt::white, true});
    return marks;
}

} // namespace khamsin
