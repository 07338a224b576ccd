#pragma once

#include "editor/viewport/quality_governor.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <optional>

namespace khamsin {

class Canvas;
class Compass;

/// The 3D view of a desert, with its camera, streamlines and compass. It draws only when something has changed.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);

    /// Only the newest snapshot is drawn. The camera stays where it is unless the map has moved from under it.
    void showSnapshot(SnapshotPointer snapshot);
    /// A snapshot with these settings is on its way. It waits a moment for it, rather than spend a slow frame on an
    /// older one.
    void expect(const Settings& settings);
    /// What was last drawn; null at first.
    const SnapshotPointer& shownSnapshot() const { return shown_; }

    void setStreamlines(const StreamlineSettings& streamlines);

    const Camera& camera() const { return camera_; }
    void frameAll();
    void viewFromTop();

    /// The ground under a point of the widget, in the camera's axes.
    std::optional<QVector3D> pick(QPointF point) const;
    std::optional<QVector3D> groundUnderMouse() const { return mouse_ ? pick(*mouse_) : std::nullopt; }

Q_SIGNALS:
    /// The snapshot last given is being drawn, so it is time to make the next.
    void readyForSnapshot();
    /// The mouse, the camera or the shown snapshot has changed.
    void viewChanged();
    /// A frame has reached the screen.
    void painted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void frame(const Framing& framing);
    void cameraMoved();
    void groundChanged();
    void drawFrame();
    void animate();
    QVector3D grabbedAt(QPointF point) const;

    Scene scene_;
    QualityGovernor governor_;
    Canvas* canvas_;
    Compass* compass_;
    SnapshotPointer newest_;
    SnapshotPointer shown_;
    std::optional<Settings> expected_;
    QDeadlineTimer patience_;
    StreamlineSettings streamlines_;
    Camera camera_;
    std::optional<Framing> framing_ = Framing(); // Until the user moves the camera, it keeps the map framed.
    std::optional<QPointF> mouse_;
    QVector3D grabbed_;
    bool resting_ = false;
    QTimer frameTimer_;
    QTimer restTimer_;
    QElapsedTimer animation_;
};

} // namespace khamsin
