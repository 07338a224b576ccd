#include "editor/viewport/walk_mode.h"

#include "editor/viewport/viewport.h"

#include <QKeyEvent>

namespace khamsin {
namespace {

/// Ahead, back, right and left.
constexpr std::array<std::array<int, 2>, 4> keys{
    {{Qt::Key_W, Qt::Key_Up}, {Qt::Key_S, Qt::Key_Down}, {Qt::Key_D, Qt::Key_Right}, {Qt::Key_A, Qt::Key_Left}}};

} // namespace

WalkMode::WalkMode(Viewport& viewport) : QObject(&viewport), viewport_(viewport) {
    ticker_.setInterval(15);
    connect(&ticker_, &QTimer::timeout, this, &WalkMode::advance);
    connect(&viewport, &Viewport::viewChanged, this, &WalkMode::followView);
}

void WalkMode::start(Point place) {
    constexpr double firstPitch = 10;
    walker_ = {viewport_.shownSnapshot()->map.clamped(place), viewport_.camera().bearing, firstPitch};
    mouse_.reset();
    placeCamera();
    viewport_.setFocus();
    viewport_.setWalking(true);
    viewport_.installEventFilter(this);
    viewport_.grabMouse(Qt::BlankCursor);
    on_ = true;
    Q_EMIT toggled(true);
}

void WalkMode::stop() {
    if (!std::exchange(on_, false))
        return;
    held_.clear();
    ticker_.stop();
    viewport_.releaseMouse();
    viewport_.removeEventFilter(this);
    viewport_.setWalking(false);
    Q_EMIT toggled(false);
}

void WalkMode::placeCamera() {
    viewport_.setCamera(walker_.cameraOn(*viewport_.shownSnapshot()));
    placed_ = viewport_.camera();
}

void WalkMode::followView() {
    constexpr float noticeable = 0.02F;
    if (!on_)
        return;
    const Snapshot& ground = *viewport_.shownSnapshot();
    // Another command has moved the camera, or the ground has risen or fallen underfoot.
    if (viewport_.camera() != placed_ || !ground.map.contains(walker_.at.east, walker_.at.south))
        stop();
    else if (walker_.cameraOn(ground).eye().distanceToPoint(placed_.eye()) > noticeable)
        placeCamera();
}

void WalkMode::advance() {
    constexpr double longestTick = 0.5;
    const double seconds = std::min(double(sinceTick_.nsecsElapsed()) / 1e9, longestTick);
    sinceTick_.start();
    const auto isHeld = [&](int way) { return double(held_.contains(keys[way][0]) || held_.contains(keys[way][1])); };
    const double ahead = isHeld(0) - isHeld(1);
    const double right = isHeld(2) - isHeld(3);
    if (ahead == 0 && right == 0)
        return;
    const double metres = seconds * (running_ ? Walker::runningSpeed : Walker::walkingSpeed) / std::hypot(ahead, right);
    const std::vector<Track> prints = walker_.walk(*viewport_.shownSnapshot(), ahead * metres, right * metres);
    placeCamera();
    if (!prints.empty())
        Q_EMIT stepped(prints);
}

bool WalkMode::takeKey(QKeyEvent& event) {
    const int key = event.key();
    const bool pressed = event.type() == QEvent::KeyPress;
    const bool moves = std::ranges::any_of(keys, [&](const auto& pair) { return key == pair[0] || key == pair[1]; });
    // Ctrl+S still saves.
    if ((!moves && key != Qt::Key_Escape && key != Qt::Key_Shift) ||
        (event.type() != QEvent::KeyRelease && event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)))
        return false;
    event.accept();
    if (event.type() == QEvent::ShortcutOverride || event.isAutoRepeat())
        return true;
    advance();
    running_ = key == Qt::Key_Shift ? pressed : event.modifiers().testFlag(Qt::ShiftModifier);
    if (moves && pressed)
        held_.insert(key);
    else
        held_.remove(key);
    if (held_.isEmpty())
        ticker_.stop();
    else
        ticker_.start();
    if (key == Qt::Key_Escape)
        stop();
    return true;
}

void WalkMode::lookTo(QPointF mouse) {
    constexpr double degreesPerPixel = 0.2;
    const QPoint middle = viewport_.rect().center();
    const QPointF moved = mouse - std::exchange(mouse_, mouse).value_or(mouse);
    // The pointer is put back before it meets an edge, and that jump is not a look.
    const bool wasOut = std::exchange(strayed_, (mouse - middle).manhattanLength() > viewport_.height() / 3.0);
    if (wasOut && !strayed_)
        return;
    if (strayed_)
        QCursor::setPos(viewport_.mapToGlobal(middle));
    walker_.look(degreesPerPixel * moved.x(), degreesPerPixel * moved.y());
    placeCamera();
}

bool WalkMode::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseMove:
        lookTo(static_cast<QMouseEvent*>(event)->position());
        return true;
    case QEvent::FocusOut:
    case QEvent::Hide:
        stop();
        return false;
    default:
        return event->isPointerEvent();
    }
}

} // namespace khamsin
