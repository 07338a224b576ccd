#include "editor/viewport/viewport.h"

#include "editor/viewport/compass.h"
#include "editor/viewport/picking.h"

#include <QMouseEvent>
#include <QOpenGLFunctions>
#include <QOpenGLTextureBlitter>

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
    : QOpenGLWidget(parent), scene_(std::make_unique<Scene>()), compass_(new Compass(this)) {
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

Viewport::~Viewport() {
    makeCurrent();
    blitter_.reset();
    doneCurrent();
}

void Viewport::showSnapshot(SnapshotPointer snapshot) {
    const bool moved = !newest_ || hasMoved(*newest_, *snapshot);
    newest_ = std::move(snapshot);
    if (moved)
        frame(framing_.value_or(Framing{camera_.bearing, camera_.pitch}));
    groundChanged();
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
    if (!newest_ || !blitter_)
        return;
    if (std::exchange(shown_, newest_) != newest_)
        Q_EMIT readyForSnapshot();
    const Quality quality = resting_ ? governor_.resting() : governor_.moving();
    QElapsedTimer stopwatch;
    stopwatch.start();
    const bool drewGround = scene_->draw(
        {shown_, camera_, size() * devicePixelRatioF(), quality, streamlines_, double(animation_.elapsed()) / 1000});
    drawnResolution_ = quality.resolution;
    if (drewGround && !resting_)
        governor_.record(double(stopwatch.nsecsElapsed()) * 1e-9);
    if (!resting_ && !restTimer_.isActive())
        restTimer_.start(restMilliseconds);
    compass_->setBearings(camera_.bearing, shown_->settings.wind.from);
    update();
    if (drewGround)
        Q_EMIT viewChanged();
}

void Viewport::initializeGL() {
    blitter_ = std::make_unique<QOpenGLTextureBlitter>();
    blitter_->create();
    const QByteArray renderer(reinterpret_cast<const char*>(context()->functions()->glGetString(GL_RENDERER)));
    governor_ = QualityGovernor(renderer.contains("llvmpipe") || renderer.contains("Software"));
}

void Viewport::resizeGL(int width, int /*height*/) {
    constexpr int margin = 10;
    compass_->move(width - compass_->width() - margin, margin);
    if (framing_)
        frame(*framing_);
    groundChanged();
}

void Viewport::paintGL() {
    QOpenGLFunctions& gl = *context()->functions();
    gl.glClearColor(0.16F, 0.18F, 0.22F, 1);
    gl.glClear(GL_COLOR_BUFFER_BIT);
    if (!shown_)
        return;
    QMatrix3x3 drawnPart;
    drawnPart(0, 0) = drawnPart(1, 1) = drawnResolution_;
    blitter_->bind();
    blitter_->blit(scene_->engine().texture(OffscreenEngine::Pass::Ground), {}, drawnPart);
    if (streamlines_.mode != StreamlineMode::Off) {
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        blitter_->blit(scene_->engine().texture(OffscreenEngine::Pass::Overlay), {}, drawnPart);
        gl.glDisable(GL_BLEND);
    }
    blitter_->release();
    // Asked for here, so that a window that is not being painted stops animating.
    if (streamlines_.mode == StreamlineMode::Animated && shown_->wind->speed > 0 && !frameTimer_.isActive())
        frameTimer_.start(animationMilliseconds);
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
