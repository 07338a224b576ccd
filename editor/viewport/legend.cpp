#include "editor/viewport/legend.h"

#include <QLocale>
#include <QPainter>

namespace khamsin {

void paintLegend(QPainter& painter, const ColourScale& scale) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(18, 22, 30, 200));
    painter.drawRoundedRect(QRect({}, legendSize), 5, 5);
    const QRectF bar(10, 27, legendSize.width() - 20, 11);
    painter.drawImage(bar, scale.ramp());

    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    painter.setPen(QColor(235, 237, 242));
    painter.drawText(QRectF(bar.left(), 4, bar.width(), 21), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(scale.title, Qt::ElideRight, int(bar.width())));
    constexpr int ticks = 4;
    for (int tick = 0; tick <= ticks; ++tick) {
        const double share = double(tick) / ticks;
        const double x = std::lerp(bar.left(), bar.right(), share);
        const QString number = QLocale().toString(std::lerp(double(scale.range.min), scale.range.max, share), 'g', 5);
        painter.drawLine(QPointF(x, bar.bottom()), QPointF(x, bar.bottom() + 3));
        const QString text = tick < ticks ? number : number + (scale.unit == "°" ? "" : " ") + scale.unit;
        const double width = painter.fontMetrics().horizontalAdvance(text);
        painter.drawText(QPointF(std::min(std::max(x - width / 2, bar.left()), bar.right() - width), bar.bottom() + 16),
                         text);
    }
}

Legend::Legend(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleName(tr("Legend"));
    resize(legendSize);
    hide();
}

void Legend::setScale(const std::optional<ColourScale>& scale) {
    if (std::exchange(scale_, scale) == scale)
        return;
    setAccessibleDescription(scale ? tr("%1, from %L2 to %L3 %4")
                                         .arg(scale->title)
                                         .arg(scale->range.min)
                                         .arg(scale->range.max)
                                         .arg(scale->unit)
                                   : QString());
    setVisible(scale.has_value());
    update();
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (scale_)
        paintLegend(painter, *scale_);
}

} // namespace khamsin
