#include "editor/tools/box_tool.h"

#include "editor/tools/shapes.h"

namespace khamsin {

QString BoxTool::hint() const {
    return link().session.isPreviewing() ? tr("Reset brings the red box back.")
                                         : tr("Drag the corners of the red box, and press Apply.");
}

std::vector<Point> BoxTool::handles() const {
    if (link().session.isPreviewing() || link().session.isWorking())
        return {};
    const Point from = map().clamped(place("from").value_or(Point()));
    const Point to = map().clamped(place("to").value_or(map().extent()));
    return {from, {to.east, from.south}, to, {from.east, to.south}};
}

ParameterValues BoxTool::valuesFor(std::size_t handle, Point place) const {
    const std::vector<Point> corners = handles();
    if (corners.empty())
        return {};
    Point from = corners[0];
    Point to = corners[2];
    (handle == 0 || handle == 3 ? from : to).east = place.east;
    (handle < 2 ? from : to).south = place.south;
    return {{"from", tidyText(from)}, {"to", tidyText(to)}};
}

std::vector<Mark> BoxTool::lines(std::optional<QPointF> /*mouse*/) const {
    return {{polygon(handles()), controlColour}};
}

} // namespace khamsin
