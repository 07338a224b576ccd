#include "editor/viewport/view_input.h"

#include "editor/viewport/viewport.h"
#include "editor/widgets/dials.h"

#include <QApplication>
#include <QMouseEvent>

namespace khamsin {
namespace {

constexpr double zoomPerNotch = 0.84;

} // namespace

ViewInput::ViewInput(Viewport& view) : QObject(&view), view_(view) {
    view.setTabletTracking(true);
    view.setMouseTracking(true);
    view.setFocusPolicy(Qt::StrongFocus);
    view.installEventFilter(this);
}

void ViewInput::setTool(MouseTool* tool) {
    if (drag_ == Drag::Tool)
        tool_->release();
    drag_ = Drag::None;
    tool_ = tool;
}

void ViewInput::forgetMouse() {
    mouse_.reset();
    Q_EMIT mouseMoved();
}

QVector3D ViewInput::grabbedAt(QPointF point) const {
    const Ray ray = view_.rayThrough(point);
    return view_.pick(point).value_or(ray.origin + view_.camera().distance * ray.direction);
}

void ViewInput::press(const QSinglePointEvent& event, double pressure) {
    if (drag_ == Drag::Tool || !view_.shownSnapshot())
        return;
    mouse_ = event.position();
    const bool forTool =
        tool_ != nullptr && event.button() == Qt::LeftButton && !event.modifiers().testFlag(Qt::AltModifier);
    drag_ = forTool ? Drag::Click : Drag::Camera;
    if (forTool && tool_->press({event.position(), event.modifiers(), pressure})) {
        drag_ = Drag::Tool;
        return;
    }
    grabbed_ = grabbedAt(event.position());
    pivot_ = view_.pick(QRectF(view_.rect()).center());
}

void ViewInput::moveTo(const QSinglePointEvent& event, double pressure) {
    // A dialog that opens during a drag takes the release.
    if (event.buttons() == Qt::NoButton && std::exchange(drag_, Drag::None) == Drag::Tool)
        tool_->release();
    const QPointF moved = event.position() - mouse_.value_or(event.position());
    if (drag_ == Drag::Click && moved.manhattanLength() < QApplication::startDragDistance() / 2.0)
        return;
    mouse_ = event.position();
    if (drag_ == Drag::Tool)
        tool_->drag({event.position(), event.modifiers(), pressure});
    if (drag_ == Drag::None || drag_ == Drag::Tool) {
        Q_EMIT mouseMoved();
        return;
    }
    drag_ = Drag::Camera;
    Camera camera = view_.camera();
    if (const std::optional<QVector3D> pivot = std::exchange(pivot_, std::nullopt))
        camera.focusOn(*pivot);
    constexpr float degreesPerPixel = 0.3F;
    if (camera.flat || event.buttons().testFlag(Qt::RightButton) || event.modifiers().testFlag(Qt::ShiftModifier))
        camera.pan(moved, grabbed_, view_.size());
    else
        camera.orbit(degreesPerPixel * float(moved.x()), degreesPerPixel * float(moved.y()));
    view_.setCamera(camera);
}

void ViewInput::release(const QSinglePointEvent& event) {
    if (drag_ == Drag::Tool ? event.button() != Qt::LeftButton : event.buttons() != Qt::NoButton)
        return;
    const Drag ended = std::exchange(drag_, Drag::None);
    if (ended == Drag::Tool)
        tool_->release();
    else if (ended == Drag::Click)
        tool_->click({event.position(), event.modifiers()});
    view_.updateMarks();
}

void ViewInput::zoom(const QWheelEvent& event) {
    if (!view_.shownSnapshot())
        return;
    const double notches = double(event.angleDelta().y()) / int(QWheelEvent::DefaultDeltasPerStep);
    Camera camera = view_.camera();
    camera.zoom(float(std::pow(zoomPerNotch, notches)), grabbedAt(event.position()), view_.shownSnapshot()->map);
    view_.setCamera(camera);
}

bool ViewInput::takeKey(const QKeyEvent& event) {
    constexpr float degreesPerPress = 5;
    const auto is = [&](Qt::Key key) { return int(event.key() == key); };
    const QPointF way(-arrowOf(event).x(), arrowOf(event).y());
    const int notches = is(Qt::Key_Plus) + is(Qt::Key_Equal) - is(Qt::Key_Minus);
    if (!view_.shownSnapshot() || drag_ != Drag::None || (way.isNull() && notches == 0))
        return false;
    const QVector3D middle = grabbedAt(QRectF(view_.rect()).center());
    Camera camera = view_.camera();
    camera.zoom(float(std::pow(zoomPerNotch, notches)), middle, view_.shownSnapshot()->map);
    if (camera.flat || event.modifiers().testFlag(Qt::ShiftModifier))
        camera.pan(way * view_.height() / 20, middle, view_.size());
    else
        camera.orbit(degreesPerPress * float(way.x()), degreesPerPress * float(way.y()));
    view_.setCamera(camera);
    return true;
}

bool ViewInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto point = [event]() -> const QSinglePointEvent& { return *static_cast<QSinglePointEvent*>(event); };
    const auto pressure = [&] { return dynamic_cast<QTabletEvent*>(event) ? point().points().first().pressure() : 1; };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::TabletPress:
        press(point(), pressure());
        break;
    case QEvent::MouseMove:
    case QEvent::TabletMove:
        moveTo(point(), pressure());
        break;
    case QEvent::MouseButtonRelease:
    case QEvent::TabletRelease:
        release(point());
        break;
    case QEvent::Wheel:
        zoom(*static_cast<QWheelEvent*>(event));
        break;
    case QEvent::KeyPress:
        if (!takeKey(*static_cast<QKeyEvent*>(event)))
            return false;
        break;
    case QEvent::Leave:
        forgetMouse();
        return false;
    default:
        return false;
    }
    event->accept();
    return true;
}

} // namespace khamsin
