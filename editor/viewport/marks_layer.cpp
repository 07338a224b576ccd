#include "editor/viewport/marks_layer.h"

#include "editor/viewport/viewport.h"

#include <QPainter>
#include <QPainterPath>

namespace khamsin {

MarksLayer::MarksLayer(Viewport& view) : QWidget(&view), view_(view) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void MarksLayer::paintEvent(QPaintEvent* /*event*/) {
    constexpr QColor outline(15, 15, 20, 170);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark& mark : view_.marks()) {
        QPainterPath path;
        bool joined = false;
        for (const Point point : mark.points) {
            // Far outside the view, a dashed line would take a long time to draw.
            const std::optional<QPointF> pixel = view_.pixelOf(point);
            const bool near = pixel && pixel->manhattanLength() < 20000;
            if (near && joined)
                path.lineTo(*pixel);
            else if (near)
                path.moveTo(*pixel);
            joined = near;
        }
        if (mark.points.size() == 1 && joined) {
            const double radius = mark.faint ? 6 : 8;
            painter.setPen(QPen(Qt::white, 1.5));
            painter.setBrush(mark.colour);
            painter.drawEllipse(path.currentPosition(), radius, radius);
        } else if (mark.faint) {
            painter.strokePath(path, QPen(mark.colour, 1.2, Qt::DashLine));
        } else {
            painter.strokePath(path, QPen(outline, 4.2));
            painter.strokePath(path, QPen(mark.colour, 2.4));
        }
        if (const std::optional<QPointF> middle =
                mark.label.isEmpty() ? std::nullopt : view_.pixelOf(mark.points[mark.points.size() / 2])) {
            QRectF box = QRectF(fontMetrics().boundingRect(mark.label)).adjusted(-6, -2, 6, 2);
            box.moveCenter(*middle - QPointF(0, box.height()));
            painter.setPen(Qt::NoPen);
            painter.setBrush(outline);
            painter.drawRoundedRect(box, 4, 4);
            painter.setPen(Qt::white);
            painter.drawText(box, Qt::AlignCenter, mark.label);
        }
    }
}

} // namespace khamsin
