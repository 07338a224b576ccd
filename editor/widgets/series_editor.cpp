#include "editor/widgets/series_editor.h"

#include "editor/widgets/dials.h"

#include <QMouseEvent>
#include <QPainter>

namespace khamsin {

SeriesEditor::SeriesEditor(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

QList<QStringList> SeriesEditor::keyHelp() {
    const auto named = [](const char* keys) { return QKeySequence(keys).toString(QKeySequence::NativeText); };
    return {{tr("Pick a wind or a point"), named("PgUp, PgDown")},
            {tr("Move it"), named("Left, Right, Up, Down")},
            {tr("Change a wind's share"), named("Shift+Up, Shift+Down")},
            {tr("Add one"), named("Ins")},
            {tr("Remove it"), named("Del")}};
}

std::optional<std::size_t> SeriesEditor::active() const {
    const std::optional<std::size_t> index = active_ ? active_ : keyed_;
    return index ? std::optional(std::min(*index, knobs().size() - 1)) : std::nullopt;
}

std::optional<std::size_t> SeriesEditor::knobAt(QPointF pixel) const {
    const std::vector<QPointF> points = knobs();
    const auto distance = [&](QPointF point) { return QLineF(point, pixel).length(); };
    const auto nearest = std::ranges::min_element(points, {}, distance);
    return distance(*nearest) < 10 ? std::optional(std::size_t(nearest - points.begin())) : std::nullopt;
}

void SeriesEditor::paintKnobs(QPainter& painter) const {
    const std::vector<QPointF> points = knobs();
    painter.setPen(QPen(palette().color(QPalette::Text), 1));
    painter.setBrush(palette().highlight());
    for (std::size_t i = 0; i < points.size(); ++i)
        painter.drawEllipse(points[i], active() == i ? 6 : 4, active() == i ? 6 : 4);
}

bool SeriesEditor::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        keyed_ = event->type() == QEvent::FocusIn ? std::optional<std::size_t>(0) : std::nullopt;
    // The parameter's tooltip would cover the points.
    return event->type() == QEvent::ToolTip || QWidget::event(event);
}

void SeriesEditor::mousePressEvent(QMouseEvent* event) {
    Q_EMIT finished();
    active_ = knobAt(event->position());
    if (event->button() == Qt::RightButton && active_ && knobs().size() > 1)
        remove(*std::exchange(active_, std::nullopt));
    else if (event->button() == Qt::LeftButton && !active_)
        active_ = add(event->position());
    Q_EMIT edited(text());
    update();
}

void SeriesEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        active_ = knobAt(event->position());
    } else if (active_ && *active_ < knobs().size()) {
        drag(*active_, event->position(), event->modifiers());
        Q_EMIT edited(text());
    }
    update();
}

void SeriesEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    Q_EMIT finished();
}

void SeriesEditor::keyPressEvent(QKeyEvent* event) {
    const std::size_t count = knobs().size();
    std::size_t index = std::min(keyed_.value_or(0), count - 1);
    const int key = event->key();
    if (const QPoint steps = arrowOf(*event); !steps.isNull()) {
        nudge(index, steps, event->modifiers());
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        index = (index + (key == Qt::Key_PageDown ? 1 : count - 1)) % count;
    } else if (key == Qt::Key_Insert) {
        index = add(roomBeside(index)).value_or(index);
    } else if (key == Qt::Key_Delete && count > 1) {
        remove(index);
        index = std::min(index, count - 2);
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    keyed_ = index;
    active_.reset();
    Q_EMIT edited(text());
    setAccessibleDescription(describe(index));
    update();
}

void SeriesEditor::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        Q_EMIT finished();
    QWidget::keyReleaseEvent(event);
}

void SeriesEditor::leaveEvent(QEvent* /*event*/) {
    active_.reset();
    update();
}

} // namespace khamsin
