#pragma once

#include "editor/viewport/quality_governor.h"
#include "editor/viewport/scene.h"
#include "editor/viewport/scenery_pacer.h"
#include "editor/viewport/view_budget.h"

#include <QElapsedTimer>

namespace khamsin {

class Canvas;

/// Decides when a view is drawn, and how well. What the user does is answered at once, at a quality that keeps up. At
/// rest it draws at full quality, and under software OpenGL in short slices that keep to a ViewBudget.
class FrameLoop : public QObject {
    Q_OBJECT

public:
    /// It draws from `camera`, which must outlive it, onto a canvas in `view`.
    FrameLoop(QWidget& view, const Camera& camera);

    void shareTimeWith(std::function<WorkTime()> worker) { worker_ = std::move(worker); }

    // See Viewport.
    void showSnapshot(SnapshotPointer snapshot, std::int64_t version);
    void expect(std::int64_t version);
    void showScenery(SceneryPointer scenery) { scenery_.receive(std::move(scenery)); }
    void setSettings(const ViewSettings& settings);
    void setReference(const QImage& picture);
    void setTinted(std::optional<Layer> layer);

    /// The camera or the view's size has changed.
    void followCamera();
    /// The user may be about to edit, so for a while the sand is drawn only as well as keeps up.
    void stayAlert();

    const SnapshotPointer& newest() const { return newest_; }
    /// The frame whose ground is on the canvas.
    const Frame& shown() const { return shown_; }
    const QImage& reference() const { return reference_; }
    const std::optional<ColourScale>& scale() const { return scene_.scale(); }
    bool isResting() const { return resting_; }

Q_SIGNALS:
    /// shown() has changed.
    void drewGround();
    // See Viewport.
    void readyForSnapshot();
    void painted();
    void rested();
    void watchChanged(const khamsin::Watch& watch);

private:
    /// For a frame that the user has not asked for. It may come later.
    void drawIn(int milliseconds);
    void drawFrame();
    Frame nextFrame();
    void showGround(const Frame& frame);
    void keepToBudget(Seconds frame);

    QWidget& view_;
    const Camera& camera_;
    Scene scene_;
    Canvas* canvas_;
    SceneryPacer scenery_;
    QualityGovernor governor_;
    QualityGovernor editGovernor_;
    ViewBudget budget_;
    std::function<WorkTime()> worker_ = [] { return WorkTime(); };

    SnapshotPointer newest_;
    ViewSettings settings_;
    QImage reference_;
    std::optional<Layer> tinted_;
    Frame shown_;
    SnapshotPointer unfinished_; // Its ground is being drawn in slices.
    Seconds groundTime_{};       // Spent on that so far.
    Watch watch_;

    std::optional<std::int64_t> expected_;
    bool answered_ = false;
    bool resting_ = false;
    QDeadlineTimer patience_;
    QDeadlineTimer editing_;
    QDeadlineTimer alert_;
    QDeadlineTimer pause_;
    QTimer frameTimer_;
    QTimer restTimer_;
    QElapsedTimer age_;
};

} // namespace khamsin
