#pragma once

#include "editor/viewport/frame.h"
#include "editor/viewport/mouse_tool.h"
#include "editor/viewport/view_budget.h"

#include <QWidget>

namespace khamsin {

class Compass;
class FrameLoop;
class Legend;
class MarksLayer;
class ViewInput;

/// The 3D view of a desert, with its camera, streamlines and compass. A FrameLoop draws it, and a ViewInput
/// works it.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// At rest, it leaves the processor to the thread that has worked this long. See ViewBudget.
    void shareTimeWith(std::function<WorkTime()> worker);

    /// Only the newest snapshot is drawn. The camera stays where it is unless the map has moved from under it.
    void showSnapshot(SnapshotPointer snapshot, std::int64_t version);
    /// A snapshot of this version or later is on its way. It waits a moment for it, rather than spend a slow frame on
    /// an older one.
    void expect(std::int64_t version);
    void showScenery(SceneryPointer scenery);
    /// What was last drawn; null at first.
    const SnapshotPointer& shownSnapshot() const;

    /// The sun and the kind of analysis come with each snapshot instead.
    void setSettings(const ViewSettings& settings);
    /// From readReference().
    void setReference(const QImage& picture);
    const QImage& reference() const;
    /// Of the ground that is on show.
    const Quality& quality() const;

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
    const MouseTool* tool() const;
    /// Puts the tool's marks away, and says in the status tip how to walk.
    void setWalking(bool walking);
    /// The tool's marks.
    std::vector<Mark> marks() const;
    void updateMarks();
    /// Colours the ground by a layer, wherever that is not at its default.
    void setTinted(std::optional<Layer> layer);

    /// The ground under a point of the widget, in the camera's axes.
    std::optional<QVector3D> pick(QPointF point) const;
    std::optional<QVector3D> groundUnderMouse() const;
    Ray rayThrough(QPointF point) const { return camera_.rayThrough(point, size()); }
    /// Where the ground at a place is drawn; nothing if that is behind the camera.
    std::optional<QPointF> pixelOf(Point place) const;

Q_SIGNALS:
    /// It is time to make the next snapshot.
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
    void resizeEvent(QResizeEvent* event) override;

private:
    void frame(const Framing& framing);
    void showDrawn();

    Camera camera_;
    std::optional<Camera> startingCamera_;
    std::optional<Framing> framing_ = Framing(); // Until the user moves the camera, it keeps the map framed.
    std::optional<std::pair<Camera, std::optional<Framing>>> beforeMap_; // Unless the map has moved since.
    std::optional<Point> focus_;
    bool walking_ = false;

    std::unique_ptr<FrameLoop> frames_;
    ViewInput* input_;
    MarksLayer* marks_;
    Compass* compass_;
    Legend* legend_;
};

} // namespace khamsin
