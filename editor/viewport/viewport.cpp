#include "editor/viewport/viewport.h"

#include "core/wind/prevailing.h"
#include "editor/viewport/canvas.h"
#include "editor/viewport/compass.h"
#include "editor/viewport/legend.h"
#include "editor/viewport/marks_layer.h"
#include "editor/viewport/picking.h"

#include <QApplication>
#include <QMouseEvent>

namespace khamsin {
namespace {

constexpr int animationMilliseconds = 25;
constexpr double zoomPerNotch = 0.84;
constexpr int restMilliseconds = 400;
constexpr int handsOnMilliseconds = 1500;

bool hasMoved(const Snapshot& before, const Snapshot& now) {
    const double tolerance = now.map.longestSide() / 4;
    return (before.map.extent() - now.map.extent()).length() > tolerance / 10 ||
           std::abs(before.heights.min - now.heights.min) > tolerance ||
           std::abs(before.heights.max - now.heights.max) > tolerance;
}

} // namespace

Viewport::Viewport(QWidget* parent)
    : QWidget(parent), governor_(scene_.engine().isSoftware(), QualityGovernor::Use::Watching),
      editGovernor_(scene_.engine().isSoftware(), QualityGovernor::Use::Editing),
      canvas_(makeCanvas(scene_.engine(), this, [this] { Q_EMIT painted(); })), marks_(new MarksLayer(*this)),
      compass_(new Compass(this)), legend_(new Legend(this)) {
    marks_->raise();
    canvas_->widget().setAttribute(Qt::WA_TransparentForMouseEvents);
    // From here, so that a window that is not being painted stops animating.
    connect(this, &Viewport::painted, this, &Viewport::animate);
    connect(this, &Viewport::viewChanged, this, &Viewport::updateMarks);
    connect(&scenery_, &SceneryPacer::changed, this, [this] {
        if (!frameTimer_.isActive())
            frameTimer_.start(animationMilliseconds / 2);
    });
    setAccessibleName(tr("3D view"));
    setTool(nullptr);
    setTabletTracking(true);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
    animation_.start();
    frameTimer_.setSingleShot(true);
    connect(&frameTimer_, &QTimer::timeout, this, &Viewport::drawFrame);
    restTimer_.setSingleShot(true);
    connect(&restTimer_, &QTimer::timeout, this, &Viewport::rest);
    breather_.setSingleShot(true);
    connect(&breather_, &QTimer::timeout, this, &Viewport::readyForSnapshot);
    if (scene_.engine().isSoftware())
        qApp->installEventFilter(this);
}

void Viewport::showSnapshot(SnapshotPointer snapshot, std::int64_t version) {
    answered_ = answered_ || (expected_ && version >= *expected_);
    const bool moved = !newest_ || hasMoved(*newest_, *snapshot);
    const bool sharpened = newest_ && snapshot->closeUp && snapshot->series == newest_->series;
    newest_ = std::move(snapshot);
    if (const std::optional<Camera> start = std::exchange(startingCamera_, std::nullopt)) {
        beforeMap_.reset();
        setCamera(*start);
    } else if (moved && drag_ != Drag::Tool) { // The ground must not move away from under a drag.
        beforeMap_.reset();
        frame(framing_.value_or(Framing{camera_.bearing, camera_.pitch}));
    } else if (camera_.flat) {
        camera_.keepAbove(*newest_);
    }
    if (sharpened || (handsOn_.hasExpired() && !expected_))
        frameTimer_.start(0);
    else
        groundChanged();
}

void Viewport::expect(std::int64_t version) {
    editing_.setRemainingTime(restMilliseconds);
    handsOn_.setRemainingTime(handsOnMilliseconds);
    if (expected_)
        return;
    expected_ = version;
    patience_.setRemainingTime(governor_.frameMilliseconds());
}

void Viewport::setSettings(const ViewSettings& settings) {
    const ViewSettings before = std::exchange(settings_, settings);
    compass_->setLegendVisible(settings.streamlines.mode != StreamlineMode::Off);
    if (settings.look != before.look || settings.reference != before.reference || settings.analysis != before.analysis)
        groundChanged();
    frameTimer_.start(0);
}

void Viewport::setReference(const QImage& picture) {
    reference_ = picture;
    frameTimer_.start(0);
}

void Viewport::setCamera(const Camera& camera) {
    if (camera.flat && !camera_.flat)
        beforeMap_ = {camera_, framing_};
    camera_ = camera;
    cameraMoved();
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
    groundChanged();
}

void Viewport::setTool(MouseTool* tool) {
    if (drag_ == Drag::Tool)
        tool_->release();
    drag_ = Drag::None;
    tool_ = tool;
    setWalking(walking_);
}

void Viewport::setWalking(bool walking) {
    walking_ = walking;
    if (walking)
        mouse_.reset();
    marks_->setVisible(tool() != nullptr);
    setCursor(tool_ != nullptr ? Qt::CrossCursor : Qt::ArrowCursor);
    setStatusTip(walking ? tr("Walk with W, A, S, D or the arrows. Shift runs, the mouse looks, and Esc stops.")
                 : tool_ != nullptr
                     ? tr("Orbit with the middle button or Alt. Pan with the right button.")
                     : tr("Drag to orbit. Drag with the right button, or with Shift, to pan. Scroll to zoom."));
    Q_EMIT viewChanged();
}

std::vector<Mark> Viewport::marks() const {
    return tool_ != nullptr && shown_ ? tool_->marks(drag_ == Drag::Camera ? std::nullopt : mouse_)
                                      : std::vector<Mark>();
}

void Viewport::updateMarks() {
    marks_->update();
}

void Viewport::setTinted(std::optional<Layer> layer) {
    if (std::exchange(tinted_, layer) != layer)
        frameTimer_.start(0);
}

void Viewport::frame(const Framing& framing) {
    framing_ = framing;
    if (newest_)
        camera_ = camera_.flat ? Camera::mapping(*newest_, size()) : Camera::framing(*newest_, framing, size());
    groundChanged();
}

void Viewport::cameraMoved() {
    framing_.reset();
    camera_.keepAbove(*newest_);
    groundChanged();
}

void Viewport::groundChanged() {
    resting_ = false;
    restTimer_.stop();
    frameTimer_.start(0);
}

void Viewport::refocus() {
    const std::optional<Point> focus = focusOf(*shown_, camera_, size() * devicePixelRatioF());
    if (std::exchange(focus_, focus) != focus)
        Q_EMIT focusChanged(focus);
}

void Viewport::rest() {
    resting_ = true;
    frameTimer_.start(0);
    Q_EMIT rested();
}

std::optional<QVector3D> Viewport::pick(QPointF point) const {
    return shown_ ? hitGround(*shown_, rayThrough(point)) : std::nullopt;
}

std::optional<QPointF> Viewport::pixelOf(Point place) const {
    const Point under = shown_->map.clamped(place);
    const float height = shown_->heightAt(under);
    return camera_.pixelOf({float(place.east), height, float(place.south)}, size());
}

QVector3D Viewport::grabbedAt(QPointF point) const {
    const Ray ray = rayThrough(point);
    return pick(point).value_or(ray.origin + camera_.distance * ray.direction);
}

void Viewport::drawFrame() {
    if (!newest_)
        return;
    if (expected_ && !answered_ && !patience_.hasExpired()) {
        frameTimer_.start(int(patience_.remainingTime()));
        return;
    }
    expected_.reset();
    answered_ = false;
    const bool fresh = std::exchange(shown_, newest_) != newest_;
    if (fresh && !resting_)
        Q_EMIT readyForSnapshot();
    QualityGovernor& governor = editing_.hasExpired() ? governor_ : editGovernor_;
    quality_ = resting_ ? governor_.resting() : governor.moving();
    QElapsedTimer stopwatch;
    stopwatch.start();
    const QSize pixels = size() * devicePixelRatioF();
    if (const Watch watch = watchFor(*shown_, camera_, pixels); std::exchange(watch_, watch) != watch)
        Q_EMIT watchChanged(watch);
    const bool drewGround = scene_.draw({shown_,
                                         camera_,
                                         pixels,
                                         quality_,
                                         settings_,
                                         double(animation_.elapsed()) / 1000,
                                         tinted_,
                                         reference_,
                                         {},
                                         scenery_.take(fresh || camera_ != std::exchange(drawnFrom_, camera_))});
    if (drewGround)
        scenery_.record(stopwatch.elapsed());
    if (drewGround && !resting_)
        governor.record(stopwatch.elapsed());
    // Software OpenGL shares the processor, so after a slow frame the sand has it to itself for a while.
    if (fresh && resting_)
        breather_.start(scene_.engine().isSoftware() ? int(stopwatch.elapsed() / 2) : 0);
    if (drewGround && resting_)
        refocus();
    legend_->setScale(scene_.scale());
    if (!resting_ && !restTimer_.isActive())
        restTimer_.start(restMilliseconds);
    compass_->setBearings(camera_.bearing, prevailingWinds(shown_->settings.wind));
    canvas_->present(drewGround, scene_.hasOverlay());
    if (drewGround)
        Q_EMIT viewChanged();
}

void Viewport::animate() {
    if (scene_.isAnimated() && !frameTimer_.isActive())
        frameTimer_.start(animationMilliseconds);
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A slow frame would make the menus and panels stutter, so the next waits until the user pauses.
    constexpr int pauseMilliseconds = 200;
    const bool elsewhere = event->type() == QEvent::MouseMove && !underMouse();
    if ((elsewhere || event->type() == QEvent::KeyPress) && breather_.isActive())
        breather_.start(pauseMilliseconds);
    return false;
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int margin = 10;
    canvas_->widget().resize(size());
    marks_->resize(size());
    compass_->move(width() - compass_->width() - margin, margin);
    legend_->move(margin, height() - legend_->height() - margin);
    if (framing_)
        frame(*framing_);
    groundChanged();
}

void Viewport::press(const QSinglePointEvent& event, double pressure) {
    if (drag_ == Drag::Tool || !shown_)
        return;
    mouse_ = event.position();
    const bool forTool =
        tool_ != nullptr && event.button() == Qt::LeftButton && !event.modifiers().testFlag(Qt::AltModifier);
    drag_ = forTool ? Drag::Click : Drag::Camera;
    if (forTool && tool_->press({*mouse_, event.modifiers(), pressure})) {
        drag_ = Drag::Tool;
        return;
    }
    grabbed_ = grabbedAt(*mouse_);
    // An orbit is about the ground in the middle of the view.
    if (const std::optional<QVector3D> middle = pick(QRectF(rect()).center()))
        camera_.focusOn(*middle);
}

void Viewport::moveTo(const QSinglePointEvent& event, double pressure) {
    // A dialog that opens during a drag takes the release.
    if (event.buttons() == Qt::NoButton && std::exchange(drag_, Drag::None) == Drag::Tool)
        tool_->release();
    const QPointF moved = event.position() - mouse_.value_or(event.position());
    if (drag_ == Drag::Click && moved.manhattanLength() < QApplication::startDragDistance() / 2.0)
        return;
    mouse_ = event.position();
    if (tool_ != nullptr)
        handsOn_.setRemainingTime(handsOnMilliseconds);
    if (drag_ == Drag::Tool)
        tool_->drag({*mouse_, event.modifiers(), pressure});
    if (drag_ == Drag::None || drag_ == Drag::Tool) {
        Q_EMIT viewChanged();
        return;
    }
    drag_ = Drag::Camera;
    constexpr float degreesPerPixel = 0.3F;
    if (camera_.flat || event.buttons().testFlag(Qt::RightButton) || event.modifiers().testFlag(Qt::ShiftModifier))
        camera_.pan(moved, grabbed_, size());
    else
        camera_.orbit(degreesPerPixel * float(moved.x()), degreesPerPixel * float(moved.y()));
    cameraMoved();
}

void Viewport::release(const QSinglePointEvent& event) {
    if (drag_ == Drag::Tool ? event.button() != Qt::LeftButton : event.buttons() != Qt::NoButton)
        return;
    const Drag ended = std::exchange(drag_, Drag::None);
    if (ended == Drag::Tool)
        tool_->release();
    else if (ended == Drag::Click)
        tool_->click({event.position(), event.modifiers()});
    updateMarks();
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    press(*event, 1);
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    moveTo(*event, 1);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    release(*event);
}

void Viewport::tabletEvent(QTabletEvent* event) {
    event->accept();
    if (event->type() == QEvent::TabletPress)
        press(*event, event->pressure());
    else if (event->type() == QEvent::TabletMove)
        moveTo(*event, event->pressure());
    else
        release(*event);
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (!newest_)
        return;
    const double notches = double(event->angleDelta().y()) / int(QWheelEvent::DefaultDeltasPerStep);
    camera_.zoom(float(std::pow(zoomPerNotch, notches)), grabbedAt(event->position()), newest_->map);
    cameraMoved();
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    constexpr float degreesPerPress = 5;
    const auto is = [&](Qt::Key key) { return int(event->key() == key); };
    const QPointF way(is(Qt::Key_Left) - is(Qt::Key_Right), is(Qt::Key_Up) - is(Qt::Key_Down));
    const int notches = is(Qt::Key_Plus) + is(Qt::Key_Equal) - is(Qt::Key_Minus);
    if (!shown_ || drag_ != Drag::None || (way.isNull() && notches == 0)) {
        event->ignore();
        return;
    }
    const QVector3D middle = grabbedAt(QRectF(rect()).center());
    camera_.zoom(float(std::pow(zoomPerNotch, notches)), middle, shown_->map);
    if (camera_.flat || event->modifiers().testFlag(Qt::ShiftModifier))
        camera_.pan(way * height() / 20, middle, size());
    else
        camera_.orbit(degreesPerPress * float(way.x()), degreesPerPress * float(way.y()));
    cameraMoved();
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    Q_EMIT viewChanged();
}

} // namespace khamsin
