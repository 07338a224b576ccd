#include "editor/viewport/frame_loop.h"

#include "editor/viewport/canvas.h"

#include <QWidget>

namespace khamsin {
namespace {

using std::chrono::milliseconds;
using std::chrono::nanoseconds;

constexpr int animationMilliseconds = 25;
constexpr int restMilliseconds = 400;

Seconds timeOn(const QElapsedTimer& stopwatch) {
    return nanoseconds(stopwatch.nsecsElapsed());
}

} // namespace

FrameLoop::FrameLoop(QWidget& view, const Camera& camera)
    : view_(view), camera_(camera), canvas_(makeCanvas(scene_.engine(), &view, [this] { Q_EMIT painted(); })),
      governor_(scene_.engine().isSoftware(), QualityGovernor::Use::Watching),
      editGovernor_(scene_.engine().isSoftware(), QualityGovernor::Use::Editing) {
    canvas_->widget().setAttribute(Qt::WA_TransparentForMouseEvents);
    // From here, so that a window that is not being painted stops animating.
    connect(this, &FrameLoop::painted, this, [this] {
        if (scene_.isAnimated())
            drawIn(animationMilliseconds);
    });
    connect(&scenery_, &SceneryPacer::changed, this, [this] { drawIn(animationMilliseconds / 2); });
    frameTimer_.setSingleShot(true);
    frameTimer_.setTimerType(Qt::PreciseTimer);
    frameTimer_.callOnTimeout(this, &FrameLoop::drawFrame);
    restTimer_.setSingleShot(true);
    restTimer_.callOnTimeout(this, [this] {
        resting_ = true;
        frameTimer_.start(0);
        Q_EMIT rested();
    });
    age_.start();
}

void FrameLoop::showSnapshot(SnapshotPointer snapshot, std::int64_t version) {
    answered_ = answered_ || (expected_ && version >= *expected_);
    const bool sharpened = newest_ && snapshot->closeUp && snapshot->series == newest_->series;
    newest_ = std::move(snapshot);
    if (sharpened || (alert_.hasExpired() && !expected_))
        drawIn(0);
    else
        followCamera();
}

void FrameLoop::expect(std::int64_t version) {
    editing_.setRemainingTime(restMilliseconds);
    stayAlert();
    if (expected_)
        return;
    expected_ = version;
    patience_.setRemainingTime(governor_.frameMilliseconds());
}

void FrameLoop::stayAlert() {
    alert_.setRemainingTime(milliseconds(1500));
}

void FrameLoop::setSettings(const ViewSettings& settings) {
    const ViewSettings before = std::exchange(settings_, settings);
    if (settings.look != before.look || settings.reference != before.reference || settings.analysis != before.analysis)
        followCamera();
    frameTimer_.start(0);
}

void FrameLoop::setReference(const QImage& picture) {
    reference_ = picture;
    frameTimer_.start(0);
}

void FrameLoop::setTinted(std::optional<Layer> layer) {
    if (std::exchange(tinted_, layer) != layer)
        frameTimer_.start(0);
}

void FrameLoop::followCamera() {
    canvas_->widget().resize(view_.size());
    resting_ = false;
    restTimer_.stop();
    frameTimer_.start(0);
}

void FrameLoop::drawIn(int milliseconds) {
    const int wait = std::max(milliseconds, int(pause_.remainingTime()));
    if (!frameTimer_.isActive() || wait < frameTimer_.remainingTime())
        frameTimer_.start(wait);
}

Frame FrameLoop::nextFrame() {
    // Ground that is half drawn is finished first, or sand that keeps moving would never be seen.
    const bool goesOn = resting_ && unfinished_;
    const SnapshotPointer& snapshot = goesOn ? unfinished_ : newest_;
    const QSize pixels = view_.size() * view_.devicePixelRatioF();
    if (const Watch watch = watchFor(*snapshot, camera_, pixels); std::exchange(watch_, watch) != watch)
        Q_EMIT watchChanged(watch);
    using Update = SceneryPacer::Update;
    const bool anew = snapshot != shown_.snapshot || camera_ != shown_.camera;
    return {.snapshot = snapshot,
            .camera = camera_,
            .size = pixels,
            .quality = resting_ ? governor_.resting() : (editing_.hasExpired() ? governor_ : editGovernor_).moving(),
            .view = settings_,
            .seconds = timeOn(age_).count(),
            .tinted = tinted_,
            .reference = reference_,
            .scenery = scenery_.take(goesOn ? Update::IfUrgent
                                     : anew ? Update::Now
                                            : Update::IfDue)};
}

void FrameLoop::drawFrame() {
    if (!newest_)
        return;
    if (expected_ && !answered_ && !patience_.hasExpired()) {
        frameTimer_.start(int(patience_.remainingTime()));
        return;
    }
    expected_.reset();
    answered_ = false;
    // While the user waits, the next snapshot is made as this one is drawn.
    if (newest_ != shown_.snapshot && !resting_)
        Q_EMIT readyForSnapshot();
    QElapsedTimer stopwatch;
    stopwatch.start();
    const Frame frame = nextFrame();
    // An object that passes between the overlay and the ground has to do so within one frame.
    const bool inSlices = resting_ && scene_.engine().isSoftware() && canvas_->keepsItsPicture() &&
                          frame.size == shown_.size && frame.scenery.moving == shown_.scenery.moving;
    const Scene::Ground ground = inSlices ? scene_.drawSlice(frame) : scene_.draw(frame);
    groundTime_ = timeOn(stopwatch) + (unfinished_ && inSlices ? groundTime_ : Seconds());
    unfinished_ = ground == Scene::Ground::Unfinished ? frame.snapshot : nullptr;
    if (!unfinished_ || scene_.isAnimated() || !frame.scenery.moving.empty())
        canvas_->present(ground == Scene::Ground::Drawn, scene_.hasOverlay());
    keepToBudget(timeOn(stopwatch));
    if (!resting_ && !restTimer_.isActive())
        restTimer_.start(restMilliseconds);
    if (ground == Scene::Ground::Drawn)
        showGround(frame);
    if (unfinished_ || newest_ != shown_.snapshot)
        drawIn(0);
}

void FrameLoop::showGround(const Frame& frame) {
    const qint64 took = std::chrono::duration_cast<milliseconds>(groundTime_).count();
    scenery_.record(took);
    if (!resting_)
        (editing_.hasExpired() ? governor_ : editGovernor_).record(took);
    if (std::exchange(shown_, frame).snapshot != frame.snapshot && resting_ && frame.snapshot == newest_)
        Q_EMIT readyForSnapshot();
    Q_EMIT drewGround();
}

void FrameLoop::keepToBudget(Seconds frame) {
    // A frame that compiles a shader is no measure of the next.
    constexpr Seconds longestCounted(0.5);
    budget_.observe(timeOn(age_), worker_());
    const bool shares = resting_ && scene_.engine().isSoftware();
    pause_.setRemainingTime(std::chrono::duration_cast<nanoseconds>(
        shares ? budget_.pauseAfter(std::min(frame, longestCounted)) : Seconds()));
}

} // namespace khamsin
