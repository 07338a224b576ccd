#include "editor/tools/fault_tool.h"

#include "editor/tools/shapes.h"

namespace khamsin {
namespace {

Point pointOn(const ControlLine& line, double share) {
    return line.toMapAxes({share * line.length(), line.offsetAt(share * line.length())});
}

} // namespace

QString FaultTool::hint() const {
    return tr("Drag the ends of the red line to move the fault, and its middle to bend it.");
}

std::pair<Point, Point> FaultTool::ends() const {
    return {place("from").value_or(Point{0, map().heightMetres()}),
            place("to").value_or(Point{map().widthMetres(), 0})};
}

std::optional<ControlLine> FaultTool::controlLine() const {
    const auto [from, to] = ends();
    return from == to ? std::nullopt : std::optional(ControlLine(from, to, link().values()["bend"].toDouble()));
}

std::vector<Point> FaultTool::handles() const {
    std::vector<Point> places{ends().first, ends().second};
    if (const std::optional<ControlLine> line = controlLine())
        places.push_back(pointOn(*line, 0.5));
    return places;
}

ParameterValues FaultTool::valuesFor(std::size_t handle, Point place) const {
    const std::optional<ControlLine> line = controlLine();
    if (handle < 2 || !line)
        return {{handle == 0 ? "from" : "to", tidyText(place)}};
    return {{"bend", std::clamp(tidied(line->toOwnAxes(place).south, map()), -100000.0, 100000.0)}};
}

std::vector<Mark> FaultTool::lines(std::optional<QPointF> /*mouse*/) const {
    const std::optional<ControlLine> line = controlLine();
    if (!line)
        return {};
    return {{traced([&](double share) { return pointOn(*line, share); }), controlColour}};
}

} // namespace khamsin
