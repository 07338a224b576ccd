#include "editor/tools/object_tool.h"

#include "core/settings/number_text.h"
#include "core/tracks/marking.h"
#include "editor/tools/shapes.h"
#include "editor/viewport/picking.h"

#include <QLineF>
#include <QQuaternion>

namespace khamsin {
namespace {

constexpr double handleReach = 0.8; // In sizes.

Point handleOf(const Prop& prop) {
    return prop.at + prop.facing() * (handleReach * prop.size);
}

/// How far along the ray it meets the object's box, which is made no thinner than `least`.
std::optional<float> distanceTo(const Prop& prop, const Ray& ray, float least) {
    const auto [x, y, z, w] = prop.rotation();
    const QQuaternion back = QQuaternion(float(w), float(x), float(y), float(z)).conjugated();
    const QVector3D origin = back.rotatedVector(
        ray.origin - QVector3D(float(prop.at.east), float(prop.base + prop.height() / 2), float(prop.at.south)));
    const QVector3D way = back.rotatedVector(ray.direction);
    float enter = 0;
    float leave = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        const float half = std::max(float(prop.size) * prop.mesh->extent[axis], least) / 2;
        const float first = (-half - origin[axis]) / way[axis];
        const float second = (half - origin[axis]) / way[axis];
        enter = std::max(enter, std::min(first, second));
        leave = std::min(leave, std::max(first, second));
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

} // namespace

QString ObjectTool::hint() const {
    return link_.chosen() != nullptr
               ? tr("Drag an object to move it, and the red handle to turn and scale it. Click the ground for another.")
               : tr("Click the ground to place an object, or drag one to move it.");
}

const Prop* ObjectTool::propAt(QPointF pixel) const {
    constexpr double easyToHit = 12; // Pixels.
    const Ray ray = link_.view.rayThrough(pixel);
    const Ray beside = link_.view.rayThrough(pixel + QPointF(easyToHit, 0));
    const ScenerySnapshot& scenery = *link_.document.scenery();
    const Prop* found = nullptr;
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < scenery.props.size(); ++i) {
        const Prop& prop = scenery.props[i];
        const QVector3D place(float(prop.at.east), float(prop.base), float(prop.at.south));
        const float away = ray.origin.distanceToPoint(place);
        const float least =
            (ray.origin + away * ray.direction).distanceToPoint(beside.origin + away * beside.direction);
        // One that is out of sight can be had from the list, and then dragged.
        if ((scenery.buried[i] && &prop != link_.chosen()) ||
            place.distanceToLine(ray.origin, ray.direction) > 2 * (prop.size + least))
            continue;
        if (const std::optional<float> distance = distanceTo(prop, ray, least); distance && *distance < nearest) {
            nearest = *distance;
            found = &prop;
        }
    }
    return found;
}

bool ObjectTool::isOnHandle(QPointF pixel) const {
    constexpr double reach = 11; // Pixels.
    const Prop* prop = link_.chosen();
    const std::optional<QPointF> handle = prop != nullptr ? link_.view.pixelOf(handleOf(*prop)) : std::nullopt;
    // From far off the two are drawn together, and then it is the object that is meant.
    return handle && QLineF(*handle, pixel).length() < reach &&
           QLineF(*handle, link_.view.pixelOf(prop->at).value_or(*handle)).length() > 3 * reach;
}

bool ObjectTool::press(const Pointer& pointer) {
    if (!link_.document.activity().isEmpty())
        return false;
    const bool onHandle = isOnHandle(pointer.pixel);
    const Prop* prop = onHandle ? link_.chosen() : propAt(pointer.pixel);
    if (prop == nullptr)
        return false;
    grip_ = onHandle ? Grip::Handle : Grip::Body;
    pressed_ = pointer.pixel;
    moved_ = false;
    offset_ = link_.view.pixelOf(onHandle ? handleOf(*prop) : prop->at).value_or(pressed_) - pressed_;
    link_.choose(prop->id);
    return true;
}

void ObjectTool::drag(const Pointer& pointer) {
    const Prop* prop = link_.chosen();
    moved_ = moved_ || (pointer.pixel - pressed_).manhattanLength() > 3;
    if (prop == nullptr || !moved_ || !link_.document.activity().isEmpty())
        return;
    const Snapshot& ground = *link_.view.shownSnapshot();
    const Point place =
        placeOf(hitGroundOrPlane(ground, link_.view.rayThrough(pointer.pixel + offset_), float(prop->base)));
    if (grip_ == Grip::Body) {
        link_.session.change(*prop, {{"at", textOf(ground.map.clamped(place))}});
        return;
    }
    const double size = roundedTo(2, (place - prop->at).length() / handleReach);
    link_.session.change(*prop,
                         {{"turn", std::round(headingOf(place - prop->at))}, {"size", std::clamp(size, 0.01, 1000.0)}});
}

void ObjectTool::release() {
    grip_ = Grip::None;
    link_.session.endGesture();
}

void ObjectTool::click(const Pointer& pointer) {
    if (const std::optional<QVector3D> hit = link_.view.pick(pointer.pixel); hit && link_.document.activity().isEmpty())
        link_.place(link_.view.shownSnapshot()->map.clamped(placeOf(*hit)));
}

std::vector<Mark> ObjectTool::marks(std::optional<QPointF> mouse) const {
    std::vector<Mark> all;
    const Prop* chosen = link_.chosen();
    if (const Prop* under = mouse && grip_ == Grip::None ? propAt(*mouse) : nullptr;
        under != nullptr && under != chosen)
        all.push_back({ring(under->at, handleReach * under->size), Qt::white, true});
    if (chosen != nullptr) {
        all.push_back({ring(chosen->at, handleReach * chosen->size), controlColour});
        all.push_back({{handleOf(*chosen)}, controlColour, !mouse || !isOnHandle(*mouse)});
    }
    return all;
}

} // namespace khamsin
