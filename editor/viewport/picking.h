#pragma once

#include "editor/viewport/camera.h"

#include <optional>

namespace khamsin {

/// Where the ray first meets the ground.
std::optional<QVector3D> hitGround(const Snapshot& snapshot, const Ray& ray);

/// As hitGround(), but a ray that misses meets a level plane at `height` instead, no more than a map's width off the
/// map.
QVector3D hitGroundOrPlane(const Snapshot& snapshot, const Ray& ray, float height);

/// How far the eye is from the ground beneath it, or from the map's edge. The map view is infinitely far.
float clearanceOf(const Snapshot& snapshot, const Camera& camera);

/// The near ground of a view, where detail shows most.
struct Foreground {
    Foreground(const Snapshot& snapshot, const Camera& camera, QSizeF view);

    /// The middle of a square that holds it and what lies beyond. It moves in steps, so a small move changes nothing.
    Point middleFor(double halfSide) const;

    Point place;
    Point ahead;  ///< Shorter than a unit vector, the more steeply the camera looks down.
    double pixel; ///< The metres that one spans there.
};

/// Where a close-up would do this view the most good; nothing if it is sharp without one.
std::optional<Point> focusOf(const Snapshot& snapshot, const Camera& camera, QSizeF view);

} // namespace khamsin
