#include "editor/tools/path_tool.h"

#include "core/finish/course.h"

namespace khamsin {

QString PathTool::hint() const {
    return handles().empty() && !choosing_.session.paths().empty()
               ? tr("Click the ground to start a new path, or click a path to change it.")
               : LineTool::hint();
}

std::vector<Station> PathTool::lineOf(const Earthwork& path) const {
    return path.kind == EarthworkKind::Pad && !path.points.empty() ? planOf(path, map()).stations
                                                                   : LineTool::lineThrough(placesOf(path.points));
}

std::vector<Station> PathTool::lineThrough(const std::vector<Point>& /*points*/) const {
    return lineOf(choosing_.chosen());
}

const Earthwork* PathTool::pathAt(QPointF pixel) const {
    // While one is being drawn, a click on another joins the two.
    if (!handles().empty())
        return nullptr;
    const Earthworks& paths = choosing_.session.paths();
    const auto found = std::ranges::find_if(
        paths, [&](const Earthwork& path) { return stationAt(draped(lineOf(path)), pixel).has_value(); });
    return found != paths.end() ? &*found : nullptr;
}

void PathTool::click(const Pointer& pointer) {
    if (const Earthwork* path = pathAt(pointer.pixel))
        choosing_.choose(path->name);
    else
        LineTool::click(pointer);
}

std::vector<Mark> PathTool::lines(std::optional<QPointF> mouse) const {
    const QString chosen = choosing_.chosen().name;
    const Earthwork* under = mouse ? pathAt(*mouse) : nullptr;
    std::vector<Mark> marks;
    for (const Earthwork& path : choosing_.session.paths())
        if (path.name != chosen)
            marks.push_back({path.points.size() > 1 ? placesAlong(draped(lineOf(path))) : placesOf(path.points),
                             Qt::white, &path != under});
    std::ranges::move(LineTool::lines(mouse), std::back_inserter(marks));
    return marks;
}

} // namespace khamsin
