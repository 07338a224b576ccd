#include "editor/tools/ruler_tool.h"

#include "editor/tools/shapes.h"

namespace khamsin {

QString RulerTool::hint() const {
    return tr("Drag across the ground to measure it, and to see its cross-section.");
}

bool RulerTool::press(const Pointer& pointer) {
    if (const std::optional<QVector3D> hit = link().view.pick(pointer.pixel); hit && !handleAt(pointer.pixel))
        link().change({{"from", tidyText(placeOf(*hit))}, {"to", tidyText(placeOf(*hit))}});
    return HandleTool::press(pointer);
}

std::vector<Point> RulerTool::handles() const {
    const std::optional<Point> from = place("from");
    const std::optional<Point> to = place("to");
    // The far end first, since of two in one place it is the first that is picked up.
    return from && to ? std::vector{*to, *from} : std::vector<Point>();
}

ParameterValues RulerTool::valuesFor(std::size_t handle, Point place) const {
    return {{handle == 0 ? "to" : "from", tidyText(place)}};
}

std::vector<Mark> RulerTool::lines(std::optional<QPointF> /*mouse*/) const {
    const std::vector<Point> ends = handles();
    if (ends.empty())
        return {};
    return {{traced([&](double share) { return ends[1] + (ends[0] - ends[1]) * share; }), controlColour, false,
             tr("%L1 m").arg((ends[0] - ends[1]).length(), 0, 'f', 1)}};
}

} // namespace khamsin
