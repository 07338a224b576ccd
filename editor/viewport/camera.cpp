#include "editor/viewport/camera.h"

namespace khamsin {
namespace {

Camera standing(const Snapshot& snapshot, const Framing& framing, Point place) {
    const float ground = std::max(snapshot.heightAt(snapshot.map.clamped(place)),
                                  float(snapshot.settings.water.level.value_or(snapshot.heights.min)));
    const auto height = float(framing.height);
    Camera camera{{}, 10 * height, float(framing.bearing), float(framing.pitch), false, float(framing.lens)};
    camera.target =
        QVector3D(float(place.east), ground + height, float(place.south)) + camera.distance * camera.forward();
    return camera;
}

} // namespace

QMatrix4x4 cropping(QSize view, QRect part) {
    const auto across = [&](int x) { return 2 * float(x) / float(view.width()) - 1; };
    const auto upwards = [&](int y) { return 1 - 2 * float(y) / float(view.height()); };
    QMatrix4x4 matrix;
    matrix.ortho(across(part.x()), across(part.x() + part.width()), upwards(part.y() + part.height()),
                 upwards(part.y()), 1, -1);
    return matrix;
}

Camera Camera::framing(const Snapshot& snapshot, const Framing& framing, QSizeF view) {
    if (framing.at)
        return standing(snapshot, framing, *framing.at);
    const auto width = float(snapshot.map.widthMetres());
    const auto depth = float(snapshot.map.heightMetres());
    const float low = snapshot.foot();
    const float high = snapshot.heights.max;
    Camera camera{
        {width / 2, (snapshot.heights.min + high) / 2, depth / 2}, 0, float(framing.bearing), float(framing.pitch)};
    camera.lens = float(framing.lens);

    // Each corner asks the eye to stand behind a plane through a side of the view.
    constexpr float filled = 0.97F;
    const float halfHeight = filled * camera.viewSpan() / 2;
    const auto halfWidth = float(halfHeight * view.width() / view.height());
    const auto needed = [&](QVector3D axis, float half) {
        float most = 0;
        for (int corner = 0; corner < 8; ++corner) {
            const QVector3D offset =
                QVector3D(corner & 1 ? width : 0, corner & 2 ? high : low, corner & 4 ? depth : 0) - camera.target;
            most = std::max(most, QVector3D::dotProduct(offset, axis / half - camera.forward()));
        }
        return most;
    };
    const float left = needed(-camera.right(), halfWidth);
    const float right = needed(camera.right(), halfWidth);
    const float bottom = needed(-camera.up(), halfHeight);
    const float top = needed(camera.up(), halfHeight);
    const auto zoom = float(framing.zoom);
    camera.distance = std::max(left + right, bottom + top) / 2 / zoom;
    camera.target += (camera.right() * halfWidth * (right - left) + camera.up() * halfHeight * (top - bottom)) / 2 /
                     std::max(zoom * zoom, 1.0F);
    camera.keepAbove(snapshot);
    return camera;
}

Camera Camera::mapping(const Snapshot& snapshot, QSizeF view) {
    const Point extent = snapshot.map.extent();
    const double span = 1.04 * std::max(extent.south, extent.east * view.height() / view.width());
    return {{float(extent.east / 2), snapshot.heights.max, float(extent.south / 2)},
            float(span) / Camera().viewSpan(),
            0,
            90,
            true};
}

QVector3D Camera::forward() const {
    const Vector2 back = downwind(bearing);
    const auto level = float(std::cos(radians(pitch)));
    return {-back.east * level, float(-std::sin(radians(pitch))), -back.south * level};
}

QVector3D Camera::right() const {
    const Vector2 back = downwind(bearing);
    return {back.south, 0, -back.east};
}

QMatrix4x4 Camera::viewProjection(const MapGeometry& map, QSizeF view) const {
    QMatrix4x4 matrix;
    const auto aspect = float(view.width() / view.height());
    const float farthest = 4 * distance + 4 * float(map.longestSide());
    const float half = distance * viewSpan() / 2;
    if (flat)
        matrix.ortho(-aspect * half, aspect * half, -half, half, 0, farthest);
    else
        matrix.perspective(lens, aspect, nearestSeen(map), farthest);
    matrix.lookAt(eye(), target, up());
    return matrix;
}

float Camera::nearestSeen(const MapGeometry& map) const {
    // An eye near the ground may be looking far away, and still has to see its feet.
    return std::min(distance / 100, std::max(float(map.cell / 2), distance / 4000));
}

Ray Camera::rayThrough(QPointF pixel, QSizeF view) const {
    const QPointF offset = (pixel - QPointF(view.width(), view.height()) / 2) * viewSpan() / view.height();
    const QVector3D aside = right() * float(offset.x()) - up() * float(offset.y());
    return flat ? Ray{eye() + distance * aside, forward()} : Ray{eye(), (forward() + aside).normalized()};
}

float Camera::metresPerPixel(float depth, QSizeF view) const {
    return (flat ? distance : depth) * viewSpan() / float(view.height());
}

float Camera::metresPerPixel(QVector3D point, QSizeF view) const {
    return metresPerPixel(QVector3D::dotProduct(point - eye(), forward()), view);
}

std::optional<QPointF> Camera::pixelOf(QVector3D point, QSizeF view) const {
    const float scale = metresPerPixel(point, view);
    if (scale < metresPerPixel(target, view) / 100)
        return std::nullopt;
    const QPointF aside(QVector3D::dotProduct(point - target, right()), -QVector3D::dotProduct(point - target, up()));
    return QPointF(view.width(), view.height()) / 2 + aside / scale;
}

Viewpoint Camera::viewpoint(const Sun& sun) const {
    const auto plain = [](QVector3D vector) { return std::array{vector.x(), vector.y(), vector.z()}; };
    return {plain(eye()), plain(target), plain(up()), lens, flat, sun.bearing, sun.height};
}

void Camera::orbit(float turn, float tilt) {
    bearing = std::fmod(std::fmod(bearing + turn, 360.0F) + 360, 360.0F);
    pitch = std::clamp(pitch + tilt, std::min(pitch, 2.0F), 90.0F);
}

void Camera::pan(QPointF pixels, QVector3D grabbed, QSizeF view) {
    const QPointF metres = pixels * metresPerPixel(grabbed, view);
    target += up() * float(metres.y()) - right() * float(metres.x());
}

void Camera::zoom(float factor, QVector3D point, const MapGeometry& map) {
    focusOn(point);
    const auto nearest = float(4 * map.cell);
    const auto farthest = float(12 * map.longestSide());
    factor = std::clamp(factor, std::min(nearest / distance, 1.0F), std::max(farthest / distance, 1.0F));
    target = point + factor * (target - point);
    distance *= factor;
}

void Camera::focusOn(QVector3D point) {
    if (flat)
        return;
    const QVector3D from = eye();
    distance = std::max(QVector3D::dotProduct(point - from, forward()), distance / 100);
    target = from + distance * forward();
}

void Camera::keepAbove(const Snapshot& snapshot) {
    if (flat)
        target.setY(snapshot.heights.max);
    const QVector3D from = eye();
    if (flat || !snapshot.map.contains(from.x(), from.z()))
        return;
    const float lowest = snapshot.heightAt({from.x(), from.z()}) + 3 * nearestSeen(snapshot.map);
    target.setY(target.y() + std::max(lowest - from.y(), 0.0F));
}

} // namespace khamsin
