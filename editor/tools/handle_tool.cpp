#include "editor/tools/handle_tool.h"

#include "editor/tools/shapes.h"
#include "editor/viewport/picking.h"

#include <QLineF>

namespace khamsin {

std::optional<std::size_t> HandleTool::handleAt(QPointF pixel) const {
    double nearest = 14; // Pixels.
    std::optional<std::size_t> found;
    const std::vector<Point> places = handles();
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::optional<QPointF> drawn = link_.view.pixelOf(places[i]);
        if (drawn && QLineF(*drawn, pixel).length() < nearest) {
            nearest = QLineF(*drawn, pixel).length();
            found = i;
        }
    }
    return found;
}

bool HandleTool::press(const Pointer& pointer) {
    held_ = link_.document.activity().isEmpty() ? handleAt(pointer.pixel) : std::nullopt;
    if (!held_)
        return false;
    const Point handle = handles()[*held_];
    ground_ = link_.view.shownSnapshot();
    grip_ = link_.view.pixelOf(handle).value_or(pointer.pixel) - pointer.pixel;
    height_ = valueAt(ground_->height, ground_->map, handle.east, handle.south);
    return true;
}

void HandleTool::drag(const Pointer& pointer) {
    if (!held_ || !link_.document.activity().isEmpty())
        return;
    const QVector3D hit = hitGroundOrPlane(*ground_, link_.view.rayThrough(pointer.pixel + grip_), height_);
    height_ = hit.y();
    link_.change(valuesFor(*held_, map().clamped(placeOf(hit))));
}

void HandleTool::release() {
    held_.reset();
    ground_.reset();
    link_.finish();
}

std::vector<Mark> HandleTool::marks(std::optional<QPointF> mouse) const {
    const std::optional<std::size_t> active = held_ || !mouse ? held_ : handleAt(*mouse);
    std::vector<Mark> all = lines(active ? std::nullopt : mouse);
    const std::vector<Point> places = handles();
    for (std::size_t i = 0; i < places.size(); ++i)
        all.push_back({{places[i]}, controlColour, active != i});
    return all;
}

} // namespace khamsin
