#pragma once

#include "editor/viewport/quality_governor.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

#include <optional>

class QOpenGLTextureBlitter;

namespace khamsin {

class Compass;

/// The 3D view of a desert, with its camera, streamlines and compass. It draws only when something has changed.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// Only the newest snapshot is drawn. The camera stays where it is unless the map has moved from under it.
    void showSnapshot(SnapshotPointer snapshot);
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

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void frame(const Framing& framing);
    void cameraMoved();
    void groundChanged();
    void drawFrame();
    QVector3D grabbedAt(QPointF point) const;

    std::unique_ptr<Scene> scene_;
    std::unique_ptr<QOpenGLTextureBlitter> blitter_;
    QualityGovernor governor_{true};
    Compass* compass_;
    SnapshotPointer newest_;
    SnapshotPointer shown_;
    StreamlineSettings streamlines_;
    Camera camera_;
    std::optional<Framing> framing_ = Framing(); // Until the user moves the camera, it keeps the map framed.
    std::optional<QPointF> mouse_;
    QVector3D grabbed_;
    float drawnResolution_ = 1;
    bool resting_ = false;
    QTimer frameTimer_;
    QTimer restTimer_;
    QElapsedTimer animation_;
};

} // namespace khamsin
