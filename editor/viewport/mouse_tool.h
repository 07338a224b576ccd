#pragma once

#include "core/desert/layers.h"

#include <QColor>
#include <QPointF>

#include <optional>

namespace khamsin {

struct Pointer {
    QPointF pixel;
    Qt::KeyboardModifiers modifiers{};
    double pressure = 1;
};

/// A line that is draped over the ground, or with one point a handle.
struct Mark {
    std::vector<Point> points;
    QColor colour;
    bool faint = false; ///< A dashed line, or a handle that is not under the mouse.
    QString label{};    ///< Written beside its middle point.
};

/// What the viewport hands the left button to, and draws the marks of.
class MouseTool {
public:
    virtual ~MouseTool() = default;

    /// True takes the drag; otherwise it moves the camera.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release() = 0;
    /// A press that it did not take has been released without moving.
    virtual void click(const Pointer& /*pointer*/) {}

    virtual std::vector<Mark> marks(std::optional<QPointF> mouse) const = 0;
    /// Its marks are preview enough while its values change.
    virtual bool showsResult() const { return false; }
    /// A sentence or two on how it is used.
    virtual QString hint() const = 0;
};

} // namespace khamsin
