#include "editor/viewport/picking.h"

namespace khamsin {

std::optional<QVector3D> hitGround(const Snapshot& snapshot, const Ray& ray) {
    const MapGeometry& map = snapshot.map;
    const auto stride = float(map.widthMetres() / snapshot.height.width());
    const QVector3D low(0, snapshot.heights.min - stride, 0);
    const QVector3D high(float(map.widthMetres()), snapshot.heights.max + stride, float(map.heightMetres()));
    float enter = 0;
    float leave = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        const float toLow = (low[axis] - ray.origin[axis]) / ray.direction[axis];
        const float toHigh = (high[axis] - ray.origin[axis]) / ray.direction[axis];
        enter = std::max(enter, std::min(toLow, toHigh));
        leave = std::min(leave, std::max(toLow, toHigh));
    }
    if (enter > leave)
        return std::nullopt;

    const auto pointAt = [&](float along) { return ray.origin + along * ray.direction; };
    const auto clearance = [&](float along) {
        const QVector3D point = pointAt(along);
        return point.y() - snapshot.heightAt({point.x(), point.z()});
    };
    if (clearance(enter) < 0)
        return std::nullopt; // It meets the side of the map.
    const int steps = int(std::min((leave - enter) / stride, 10000.0F)) + 1;
    float above = enter;
    for (int step = 1; step <= steps; ++step) {
        const float next = std::lerp(enter, leave, float(step) / float(steps));
        if (const float depth = -clearance(next); depth > 0)
            return pointAt(std::lerp(above, next, clearance(above) / (clearance(above) + depth)));
        above = next;
    }
    return std::nullopt;
}

QVector3D hitGroundOrPlane(const Snapshot& snapshot, const Ray& ray, float height) {
    if (const std::optional<QVector3D> hit = hitGround(snapshot, ray))
        return *hit;
    const MapGeometry& map = snapshot.map;
    const QVector3D middle(float(map.widthMetres() / 2), height, float(map.heightMetres() / 2));
    const float farthest = ray.origin.distanceToPoint(middle) + float(map.longestSide());
    const float along = (height - ray.origin.y()) / ray.direction.y();
    return ray.origin + (along > 0 ? std::min(along, farthest) : farthest) * ray.direction;
}

float clearanceOf(const Snapshot& snapshot, const Camera& camera) {
    if (camera.flat)
        return std::numeric_limits<float>::max();
    const QVector3D eye = camera.eye();
    const Point under = snapshot.map.clamped({eye.x(), eye.z()});
    return eye.distanceToPoint({float(under.east), snapshot.heightAt(under), float(under.south)});
}

Foreground::Foreground(const Snapshot& snapshot, const Camera& camera, QSizeF view)
    : ahead{camera.forward().x(), camera.forward().z()} {
    const Ray ray = camera.rayThrough({view.width() / 2, view.height() * (camera.flat ? 0.5 : 0.75)}, view);
    // From a brink, the ground at one's feet matters more than that across the trough.
    const float range = std::min(hitGroundOrPlane(snapshot, ray, snapshot.heights.min).distanceToPoint(ray.origin),
                                 camera.flat ? camera.distance : 2.5F * clearanceOf(snapshot, camera));
    const QVector3D point = ray.origin + range * ray.direction;
    place = {point.x(), point.z()};
    pixel = camera.metresPerPixel(std::max(range, 0.1F), view);
}

Point Foreground::middleFor(double halfSide) const {
    const double step = halfSide / 6;
    const Point middle = (place + ahead * (0.45 * halfSide * ahead.length())) * (1 / step);
    return Point{std::round(middle.east), std::round(middle.south)} * step;
}

std::optional<Point> focusOf(const Snapshot& snapshot, const Camera& camera, QSizeF view) {
    const GridSize size = snapshot.closeUpSize;
    if (size.samples() == 0)
        return std::nullopt;
    const auto groundAt = [&](double down) {
        const Ray ray = camera.rayThrough({view.width() / 2, view.height() * down}, view);
        return hitGroundOrPlane(snapshot, ray, snapshot.heights.min);
    };
    const QVector3D nearest = hitGround(snapshot, camera.rayThrough({view.width() / 2, view.height()}, view))
                                  .value_or(camera.pitch < camera.lens / 2 ? camera.eye() : groundAt(1));
    if (camera.metresPerPixel(nearest.distanceToPoint(camera.eye()), view) > snapshot.spacing().east)
        return std::nullopt;
    // As far into the view as keeps the nearest ground inside, and in steps, so that a small move changes nothing.
    const double side = std::max(size.width, size.height) * snapshot.map.cell;
    const QVector3D beyond = groundAt(0) - nearest;
    const Point ahead{beyond.x(), beyond.z()};
    const Point focus = Point{nearest.x(), nearest.z()} + ahead * std::min(0.5, 0.4 * side / (ahead.length() + 1e-9));
    const double step = side / 16;
    return Point{std::round(focus.east / step), std::round(focus.south / step)} * step;
}

} // namespace khamsin
