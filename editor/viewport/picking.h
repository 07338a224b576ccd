#pragma once

#include "editor/viewport/camera.h"

#include <optional>

namespace khamsin {

/// Where the ray first meets the ground.
std::optional<QVector3D> hitGround(const Snapshot& snapshot, const Ray& ray);

/// As hitGround(), but a ray that misses meets a level plane at `height` instead, no more than a map's width off the
/// map.
QVector3D hitGroundOrPlane(const Snapshot& snapshot, const Ray& ray, float height);

/// Where a close-up would do this view the most good; nothing if it is sharp without one.
std::optional<Point> focusOf(const Snapshot& snapshot, const Camera& camera, QSizeF view);

} // namespace khamsin
