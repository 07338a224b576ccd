#include "editor/widgets/elided_label.h"

#include <QStylePainter>

namespace khamsin {

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    // A label's size hint may fall short of its text by a fraction of a pixel.
    const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1);
    QStylePainter(this).drawItemText(contentsRect(), int(alignment()), palette(), isEnabled(), shown, foregroundRole());
}

} // namespace khamsin
