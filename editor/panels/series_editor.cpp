#include "editor/panels/series_editor.h"

#include <QMouseEvent>
#include <QPainter>

namespace khamsin {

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
        painter.drawEllipse(points[i], active_ == i ? 5.5 : 4, active_ == i ? 5.5 : 4);
}

bool SeriesEditor::event(QEvent* event) {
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

void SeriesEditor::leaveEvent(QEvent* /*event*/) {
    active_.reset();
    update();
}

} // namespace khamsin
