#pragma once

#include "core/io/export/target.h"
#include "editor/viewport/snapshot.h"

#include <QMatrix4x4>
#include <QRect>
#include <QSizeF>

namespace khamsin {

struct Ray {
    QVector3D origin;
    QVector3D direction; ///< A unit vector.
};

/// A camera that circles a point. World axes are in metres: x east, y up and z south.
struct Camera {
    QVector3D target;
    float distance = 1;
    float bearing = 0;                  ///< That it faces, in compass degrees.
    float pitch = 45;                   ///< Degrees below the horizon.
    bool flat = false;                  ///< It has no perspective, and shows as much as it would at the target's depth.
    float lens = float(Framing().lens); ///< Degrees from the top of the view to the bottom.

    static Camera framing(const Snapshot& snapshot, const Framing& framing, QSizeF view);
    /// Flat, from above, with north up.
    static Camera mapping(const Snapshot& snapshot, QSizeF view);

    QVector3D forward() const;
    QVector3D right() const;
    QVector3D up() const { return QVector3D::crossProduct(right(), forward()); }
    QVector3D eye() const { return target - distance * forward(); }

    /// From the world to clip space, with all of the map between the near and far planes.
    QMatrix4x4 viewProjection(const MapGeometry& map, QSizeF view) const;
    Ray rayThrough(QPointF pixel, QSizeF view) const;
    /// Nothing for a point behind the eye.
    std::optional<QPointF> pixelOf(QVector3D point, QSizeF view) const;

    /// At this depth in front of the eye.
    float metresPerPixel(float depth, QSizeF view) const;

    Viewpoint viewpoint(const Sun& sun) const;

    void orbit(float turn, float tilt);
    /// Moves the scene across the view by `pixels`, at the depth of `grabbed`.
    void pan(QPointF pixels, QVector3D grabbed, QSizeF view);
    /// Moves `factor` times as far from `point`, which stays where it is in the view.
    void zoom(float factor, QVector3D point, const MapGeometry& map);
    /// Slides the target along the line of sight to `point`'s depth, which does not change the view.
    void focusOn(QVector3D point);
    /// Lifts the camera out of the ground.
    void keepAbove(const Snapshot& snapshot);

    bool operator==(const Camera&) const = default;

private:
    float metresPerPixel(QVector3D point, QSizeF view) const;
    float nearestSeen(const MapGeometry& map) const;
    /// The height of the view, one metre ahead of the eye.
    float viewSpan() const { return 2 * slopeOf(lens / 2); }
};

/// From the clip space of a view to that of a part of it.
QMatrix4x4 cropping(QSize view, QRect part);

} // namespace khamsin
