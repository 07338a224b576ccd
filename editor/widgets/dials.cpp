#include "editor/widgets/dials.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace khamsin {

QStringList compassLetters() {
    return {QCoreApplication::translate("Compass", "N"), QCoreApplication::translate("Compass", "E"),
            QCoreApplication::translate("Compass", "S"), QCoreApplication::translate("Compass", "W")};
}

void useSmallFont(QPainter& painter, int pixels) {
    QFont small = painter.font();
    small.setPixelSize(pixels);
    painter.setFont(small);
}

QPoint arrowOf(const QKeyEvent& event) {
    const auto is = [&](Qt::Key key) { return int(event.key() == key); };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Up) - is(Qt::Key_Down)};
}

} // namespace khamsin
