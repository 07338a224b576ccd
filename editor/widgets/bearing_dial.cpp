#include "editor/widgets/bearing_dial.h"

#include "core/support/angles.h"
#include "editor/widgets/dials.h"

#include <QMouseEvent>
#include <QPainter>

namespace khamsin {

BearingDial::BearingDial(bool towards, QWidget* parent) : QAbstractSlider(parent), towards_(towards) {
    setRange(0, 360);
    setPageStep(15);
    setFixedSize(96, 96);
    setCursor(Qt::PointingHandCursor);
}

void BearingDial::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.setPen(hasFocus() ? palette().color(QPalette::Highlight)
                              : palette().color(QPalette::Disabled, QPalette::Text));
    painter.setBrush(palette().base());
    painter.drawEllipse(QPointF(), 34, 34);

    useSmallFont(painter);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const QStringList letters = compassLetters();
    for (int bearing = 0; bearing < 360; bearing += 15) {
        const QTransform turn = QTransform().rotate(bearing);
        painter.drawLine(turn.map(QLineF(0, -33, 0, bearing % 45 == 0 ? -28 : -31)));
        if (bearing % 90 == 0)
            painter.drawText(QRectF(turn.map(QPointF(0, -42)) - QPointF(7, 7), QSizeF(14, 14)), Qt::AlignCenter,
                             letters[bearing / 90]);
    }

    painter.rotate(value() + (towards_ ? 180 : 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().highlight());
    painter.drawPolygon(QPolygonF({{-2, -28}, {2, -28}, {2, 8}, {8, 8}, {0, 25}, {-8, 8}, {-2, 8}}));
    if (!towards_)
        painter.drawEllipse(QPointF(0, -29), 6, 6);
}

void BearingDial::keyPressEvent(QKeyEvent* event) {
    // The keys go on round, past north.
    const int key = event->key();
    const QPoint arrow = arrowOf(*event);
    const int turn = singleStep() * (arrow.x() + arrow.y()) +
                     pageStep() * (int(key == Qt::Key_PageUp) - int(key == Qt::Key_PageDown));
    if (turn == 0)
        QAbstractSlider::keyPressEvent(event);
    else
        setValue((value() + turn + 360) % 360);
}

void BearingDial::mousePressEvent(QMouseEvent* event) {
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void BearingDial::mouseMoveEvent(QMouseEvent* event) {
    const QPointF offset = event->position() - QRectF(rect()).center();
    if (isSliderDown())
        setSliderPosition((qRound(degrees(std::atan2(offset.x(), -offset.y()))) + 360) % 360);
}

void BearingDial::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

} // namespace khamsin
