#pragma once

#include "editor/viewport/mouse_tool.h"

#include <QObject>
#include <QVector3D>

class QKeyEvent;
class QSinglePointEvent;
class QWheelEvent;

namespace khamsin {

class Viewport;

/// Takes a viewport's mouse, pen and keys, and moves its camera or works the tool in hand.
class ViewInput : public QObject {
    Q_OBJECT

public:
    explicit ViewInput(Viewport& view);

    /// Ends any drag.
    void setTool(MouseTool* tool);
    MouseTool* tool() const { return tool_; }
    bool isDraggingTool() const { return drag_ == Drag::Tool; }
    bool isDraggingCamera() const { return drag_ == Drag::Camera; }
    /// Nothing while it is outside the view.
    const std::optional<QPointF>& mouse() const { return mouse_; }
    void forgetMouse();

Q_SIGNALS:
    void mouseMoved();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag { None, Click, Camera, Tool };

    void press(const QSinglePointEvent& event, double pressure);
    void moveTo(const QSinglePointEvent& event, double pressure);
    void release(const QSinglePointEvent& event);
    void zoom(const QWheelEvent& event);
    bool takeKey(const QKeyEvent& event);
    QVector3D grabbedAt(QPointF point) const;

    Viewport& view_;
    MouseTool* tool_ = nullptr;
    std::optional<QPointF> mouse_;
    Drag drag_ = Drag::None;
    QVector3D grabbed_;
    std::optional<QVector3D> pivot_; // Until the drag first moves the camera.
};

} // namespace khamsin
