#pragma once

#include "editor/viewport/mouse_tool.h"
#include "editor/viewport/quality_governor.h"
#include "editor/viewport/scenery_pacer.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <optional>

class QSinglePointEvent;

namespace khamsin {

class Canvas;
class Compass;
class Legend;
class MarksLayer;

/// The 3D view of a desert, with its camera, streamlines and compass. It draws only when something has changed.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);

    /// Only the newest snapshot is drawn. The camera stays where it is unless the map has moved from under it.
    void showSnapshot(SnapshotPointer snapshot, std::int64_t version);
    /// A snapshot of this version or later is on its way. It waits a moment for it, rather than spend a slow frame on
    /// an older one.
    void expect(std::int64_t version);
    void showScenery(SceneryPointer scenery) { scenery_.receive(std::move(scenery)); }
    /// What was last drawn; null at first.
    const SnapshotPointer& shownSnapshot() const { return shown_; }

    /// The sun and the kind of analysis come with each snapshot instead.
    void setSettings(const ViewSettings& settings);
    /// From readReference().
    void setReference(const QImage& picture);
    const QImage& reference() const { return reference_; }
    /// Of the last frame.
    const Quality& quality() const { return quality_; }

    const Camera& camera() const { return camera_; }
    void setCamera(const Camera& camera);
    /// Nothing while the camera keeps the map framed.
    std::optional<Camera> chosenCamera() const;
    /// For the desert of the next snapshot.
    void startFrom(std::optional<Camera> camera) { startingCamera_ = camera; }
    void frameAll();
    /// The map view is flat, from above, with north up. Leaving it returns to the camera as it was.
    void showMap(bool shown);

    /// Null for none. It must stay alive until it is replaced.
    void setTool(MouseTool* tool);
    /// Null too while the user walks.
    const MouseTool* tool() const { return walking_ ? nullptr : tool_; }
    /// Puts the tool's marks away, and says in the status tip how to walk.
    void setWalking(bool walking);
    /// The tool's marks.
    std::vector<Mark> marks() const;
    void updateMarks();
    /// Colours the ground by a layer, wherever that is not at its default.
    void setTinted(std::optional<Layer> layer);

    /// The ground under a point of the widget, in the camera's axes.
    std::optional<QVector3D> pick(QPointF point) const;
    std::optional<QVector3D> groundUnderMouse() const { return mouse_ ? pick(*mouse_) : std::nullopt; }
    Ray rayThrough(QPointF point) const { return camera_.rayThrough(point, size()); }
    /// Where the ground at a place is drawn; nothing if that is behind the camera.
    std::optional<QPointF> pixelOf(Point place) const;

Q_SIGNALS:
    /// The snapshot last given is being drawn, so it is time to make the next.
    void readyForSnapshot();
    /// The mouse, the camera or the shown snapshot has changed.
    void viewChanged();
    /// A frame has reached the screen.
    void painted();
    /// The camera and the user's edits have stopped.
    void rested();
    /// See focusOf().
    void focusChanged(std::optional<Point> focus);
    /// See watchFor().
    void watchChanged(const khamsin::Watch& watch);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void tabletEvent(QTabletEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Drag { None, Click, Camera, Tool };

    void press(const QSinglePointEvent& event, double pressure);
    void moveTo(const QSinglePointEvent& event, double pressure);
    void release(const QSinglePointEvent& event);
    void frame(const Framing& framing);
    void cameraMoved();
    void groundChanged();
    void refocus();
    void rest();
    void drawFrame();
    void animate();
    QVector3D grabbedAt(QPointF point) const;

    Scene scene_;
    SceneryPacer scenery_;
    QualityGovernor governor_;
    QualityGovernor editGovernor_;
    Canvas* canvas_;
    MarksLayer* marks_;
    Compass* compass_;
    Legend* legend_;
    MouseTool* tool_ = nullptr;
    std::optional<Layer> tinted_;
    SnapshotPointer newest_;
    SnapshotPointer shown_;
    std::optional<std::int64_t> expected_;
    bool answered_ = false;
    QDeadlineTimer patience_;
    QDeadlineTimer editing_;
    QDeadlineTimer handsOn_; // Until then, no slow frame is spent on blowing sand.
    ViewSettings settings_;
    QImage reference_;
    Quality quality_{};
    std::optional<Point> focus_;
    Watch watch_;
    bool walking_ = false;
    std::optional<Camera> startingCamera_;
    Camera camera_;
    Camera drawnFrom_;
    std::optional<Framing> framing_ = Framing(); // Until the user moves the camera, it keeps the map framed.
    std::optional<std::pair<Camera, std::optional<Framing>>> beforeMap_; // Unless the map has moved since.
    std::optional<QPointF> mouse_;
    Drag drag_ = Drag::None;
    QVector3D grabbed_;
    bool resting_ = false;
    QTimer frameTimer_;
    QTimer restTimer_;
    QTimer breather_; // After a frame at rest, until the next snapshot is asked for.
    QElapsedTimer animation_;
};

} // namespace khamsin
