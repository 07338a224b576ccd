#include "editor/viewport/viewport.h"

#include "editor/viewport/canvas.h"
#include "editor/viewport/compass.h"
#include "editor/viewport/picking.h"

#include <QMouseEvent>

namespace khamsin {
namespace {

constexpr int animationMilliseconds = 25;
constexpr int restMilliseconds = 400;

bool hasMoved(const Snapshot& before, const Snapshot& now) {
    const double tolerance = now.map.longestSide() / 4;
    return before.map.size != now.map.size || before.map.cell != now.map.cell ||
           std::abs(before.heights.min - now.heights.min) > tolerance ||
           std::abs(before.heights.max - now.heights.max) > tolerance;
}

} // namespace

Viewport::Viewport(QWidget* parent)
    : QWidget(parent), governor_(scene_.engine().isSoftware()),
      canvas_(makeCanvas(scene_.engine(), this, [this] { Q_EMIT painted(); })), compass_(new Compass(this)) {
    canvas_->widget().setAttribute(Qt::WA_TransparentForMouseEvents);
    // From here, so that a window that is not being painted stops animating.
    connect(this, &Viewport::painted, this, &Viewport::animate);
    setAccessibleName(tr("3D view"));
    setStatusTip(tr("Drag to orbit. Drag with the right button, or with Shift, to pan. Scroll to zoom."));
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(320, 240);
    animation_.start();
    frameTimer_.setSingleShot(true);
    connect(&frameTimer_, &QTimer::timeout, this, &Viewport::drawFrame);
    restTimer_.setSingleShot(true);
    connect(&restTimer_, &QTimer::timeout, this, [this] {
        resting_ = true;
        frameTimer_.start(0);
    });
}

void Viewport::showSnapshot(SnapshotPointer snapshot) {
    const bool moved = !newest_ || hasMoved(*newest_, *snapshot);
    newest_ = std::move(snapshot);
    if (moved)
        frame(framing_.value_or(Framing{camera_.bearing, camera_.pitch}));
    groundChanged();
}

void Viewport::expect(const Settings& settings) {
    if (expected_)
        return;
    expected_ = settings;
    patience_.setRemainingTime(governor_.frameMilliseconds());
}

void Viewport::setStreamlines(const StreamlineSettings& streamlines) {
    streamlines_ = streamlines;
    compass_->setLegendVisible(streamlines.mode != StreamlineMode::Off);
    frameTimer_.start(0);
}

void Viewport::frameAll() {
    frame({});
}

void Viewport::viewFromTop() {
    frame({.bearing = 0, .pitch = 90});
}

void Viewport::frame(const Framing& framing) {
    framing_ = framing;
    if (newest_)
        camera_ = Camera::framing(*newest_, framing, size());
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

std::optional<QVector3D> Viewport::pick(QPointF point) const {
    return shown_ ? hitGround(*shown_, camera_.rayThrough(point, size())) : std::nullopt;
}

QVector3D Viewport::grabbedAt(QPointF point) const {
    const Ray ray = camera_.rayThrough(point, size());
    return pick(point).value_or(ray.origin + camera_.distance * ray.direction);
}

void Viewport::drawFrame() {
    if (!newest_)
        return;
    if (expected_ && *expected_ != newest_->settings && !patience_.hasExpired()) {
        frameTimer_.start(int(patience_.remainingTime()));
        return;
    }
    expected_.reset();
    if (std::exchange(shown_, newest_) != newest_)
        Q_EMIT readyForSnapshot();
    const Quality quality = resting_ ? governor_.resting() : governor_.moving();
    QElapsedTimer stopwatch;
    stopwatch.start();
    const bool drewGround = scene_.draw(
        {shown_, camera_, size() * devicePixelRatioF(), quality, streamlines_, double(animation_.elapsed()) / 1000});
    if (drewGround && !resting_)
        governor_.record(stopwatch.elapsed());
    if (!resting_ && !restTimer_.isActive())
        restTimer_.start(restMilliseconds);
    compass_->setBearings(camera_.bearing, shown_->settings.wind.from);
    canvas_->present(drewGround, streamlines_.mode != StreamlineMode::Off);
    if (drewGround)
        Q_EMIT viewChanged();
}

void Viewport::animate() {
    if (shown_ && streamlines_.mode == StreamlineMode::Animated && shown_->wind->speed > 0 && !frameTimer_.isActive())
        frameTimer_.start(animationMilliseconds);
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int margin = 10;
    canvas_->widget().resize(size());
    compass_->move(width() - compass_->width() - margin, margin);
    if (framing_)
        frame(*framing_);
    groundChanged();
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    mouse_ = event->position();
    grabbed_ = grabbedAt(*mouse_);
    // An orbit is about the ground in the middle of the view.
    if (const std::optional<QVector3D> middle = pick(QRectF(rect()).center()))
        camera_.focusOn(*middle);
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - mouse_.value_or(event->position());
    mouse_ = event->position();
    if (event->buttons() == Qt::NoButton || !newest_) {
        Q_EMIT viewChanged();
        return;
    }
    constexpr float degreesPerPixel = 0.3F;
    if (event->buttons().testFlag(Qt::RightButton) || event->modifiers().testFlag(Qt::ShiftModifier))
        camera_.pan(moved, grabbed_, size());
    else
        camera_.orbit(degreesPerPixel * float(moved.x()), degreesPerPixel * float(moved.y()));
    cameraMoved();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (!newest_)
        return;
    const double notches = double(event->angleDelta().y()) / int(QWheelEvent::DefaultDeltasPerStep);
    camera_.zoom(float(std::pow(0.84, notches)), grabbedAt(event->position()), newest_->map);
    cameraMoved();
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    Q_EMIT viewChanged();
}

} // namespace khamsin
