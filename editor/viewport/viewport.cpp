#include "editor/viewport/viewport.h"

#include "core/wind/prevailing.h"
#include "editor/viewport/compass.h"
#include "editor/viewport/frame_loop.h"
#include "editor/viewport/legend.h"
#include "editor/viewport/marks_layer.h"
#include "editor/viewport/picking.h"
#include "editor/viewport/view_input.h"

namespace khamsin {
namespace {

bool hasMoved(const Snapshot& before, const Snapshot& now) {
    const double tolerance = now.map.longestSide() / 4;
    return (before.map.extent() - now.map.extent()).length() > tolerance / 10 ||
           std::abs(before.heights.min - now.heights.min) > tolerance ||
           std::abs(before.heights.max - now.heights.max) > tolerance;
}

} // namespace

Viewport::Viewport(QWidget* parent)
    : QWidget(parent), frames_(std::make_unique<FrameLoop>(*this, camera_)), input_(new ViewInput(*this)),
      marks_(new MarksLayer(*this)), compass_(new Compass(this)), legend_(new Legend(this)) {
    marks_->raise();
    connect(frames_.get(), &FrameLoop::drewGround, this, &Viewport::showDrawn);
    connect(frames_.get(), &FrameLoop::readyForSnapshot, this, &Viewport::readyForSnapshot);
    connect(frames_.get(), &FrameLoop::painted, this, &Viewport::painted);
    connect(frames_.get(), &FrameLoop::rested, this, &Viewport::rested);
    connect(frames_.get(), &FrameLoop::watchChanged, this, &Viewport::watchChanged);
    connect(input_, &ViewInput::mouseMoved, this, [this] {
        if (tool() != nullptr && input_->mouse())
            frames_->stayAlert();
        Q_EMIT viewChanged();
    });
    connect(this, &Viewport::viewChanged, this, &Viewport::updateMarks);
    setAccessibleName(tr("3D view"));
    setTool(nullptr);
    setMinimumSize(320, 240);
}

Viewport::~Viewport() {
    // They watch its events, and a widget still gets some as it is destroyed.
    for (const QObject* child : QObjectList(children()))
        if (!child->isWidgetType())
            delete child;
}

void Viewport::shareTimeWith(std::function<WorkTime()> worker) {
    frames_->shareTimeWith(std::move(worker));
}

void Viewport::showSnapshot(SnapshotPointer snapshot, std::int64_t version) {
    const bool moved = !frames_->newest() || hasMoved(*frames_->newest(), *snapshot);
    frames_->showSnapshot(std::move(snapshot), version);
    if (const std::optional<Camera> start = std::exchange(startingCamera_, std::nullopt)) {
        beforeMap_.reset();
        setCamera(*start);
    } else if (moved && !input_->isDraggingTool()) { // The ground must not move away from under a drag.
        beforeMap_.reset();
        frame(framing_.value_or(Framing{camera_.bearing, camera_.pitch}));
    } else if (camera_.flat) {
        camera_.keepAbove(*frames_->newest());
    }
}

void Viewport::expect(std::int64_t version) {
    frames_->expect(version);
}

void Viewport::showScenery(SceneryPointer scenery) {
    frames_->showScenery(std::move(scenery));
}

const SnapshotPointer& Viewport::shownSnapshot() const {
    return frames_->shown().snapshot;
}

const Quality& Viewport::quality() const {
    return frames_->shown().quality;
}

void Viewport::setSettings(const ViewSettings& settings) {
    compass_->setLegendVisible(settings.streamlines.mode != StreamlineMode::Off);
    frames_->setSettings(settings);
}

void Viewport::setReference(const QImage& picture) {
    frames_->setReference(picture);
}

const QImage& Viewport::reference() const {
    return frames_->reference();
}

void Viewport::setTinted(std::optional<Layer> layer) {
    frames_->setTinted(layer);
}

void Viewport::setCamera(const Camera& camera) {
    if (camera.flat && !camera_.flat)
        beforeMap_ = {camera_, framing_};
    camera_ = camera;
    framing_.reset();
    camera_.keepAbove(*frames_->newest());
    frames_->followCamera();
}

std::optional<Camera> Viewport::chosenCamera() const {
    return startingCamera_ || framing_ ? startingCamera_ : camera_;
}

void Viewport::frameAll() {
    frame({});
}

void Viewport::showMap(bool shown) {
    if (shown == camera_.flat)
        return;
    if (shown)
        beforeMap_ = {camera_, framing_};
    camera_.flat = shown;
    if (shown || !beforeMap_) {
        frameAll();
        return;
    }
    std::tie(camera_, framing_) = *beforeMap_;
    if (framing_)
        frame(*framing_);
    frames_->followCamera();
}

void Viewport::frame(const Framing& framing) {
    framing_ = framing;
    if (const SnapshotPointer& ground = frames_->newest())
        camera_ = camera_.flat ? Camera::mapping(*ground, size()) : Camera::framing(*ground, framing, size());
    frames_->followCamera();
}

void Viewport::setTool(MouseTool* tool) {
    input_->setTool(tool);
    setWalking(walking_);
}

const MouseTool* Viewport::tool() const {
    return walking_ ? nullptr : input_->tool();
}

void Viewport::setWalking(bool walking) {
    walking_ = walking;
    if (walking)
        input_->forgetMouse();
    marks_->setVisible(tool() != nullptr);
    setCursor(input_->tool() != nullptr ? Qt::CrossCursor : Qt::ArrowCursor);
    setStatusTip(walking ? tr("Walk with W, A, S, D or the arrows. Shift runs, the mouse looks, and Esc stops.")
                 : tool() != nullptr
                     ? tr("Orbit with the middle button or Alt. Pan with the right button.")
                     : tr("Drag to orbit. Drag with the right button, or with Shift, to pan. Scroll to zoom."));
    Q_EMIT viewChanged();
}

std::vector<Mark> Viewport::marks() const {
    if (tool() == nullptr || !shownSnapshot())
        return {};
    return tool()->marks(input_->isDraggingCamera() ? std::nullopt : input_->mouse());
}

void Viewport::updateMarks() {
    marks_->update();
}

std::optional<QVector3D> Viewport::pick(QPointF point) const {
    return shownSnapshot() ? hitGround(*shownSnapshot(), rayThrough(point)) : std::nullopt;
}

std::optional<QVector3D> Viewport::groundUnderMouse() const {
    const std::optional<QPointF>& mouse = input_->mouse();
    return mouse ? pick(*mouse) : std::nullopt;
}

std::optional<QPointF> Viewport::pixelOf(Point place) const {
    const float height = shownSnapshot()->heightAt(shownSnapshot()->map.clamped(place));
    return camera_.pixelOf({float(place.east), height, float(place.south)}, size());
}

void Viewport::showDrawn() {
    const Frame& shown = frames_->shown();
    if (frames_->isResting()) {
        const std::optional<Point> focus = focusOf(*shown.snapshot, shown.camera, shown.size);
        if (std::exchange(focus_, focus) != focus)
            Q_EMIT focusChanged(focus);
    }
    legend_->setScale(frames_->scale());
    compass_->setBearings(shown.camera.bearing, prevailingWinds(shown.snapshot->settings.wind));
    Q_EMIT viewChanged();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int margin = 10;
    marks_->resize(size());
    compass_->move(width() - compass_->width() - margin, margin);
    legend_->move(margin, height() - legend_->height() - margin);
    if (framing_)
        frame(*framing_);
    frames_->followCamera();
}

} // namespace khamsin
