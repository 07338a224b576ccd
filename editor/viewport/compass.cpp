#include "editor/viewport/compass.h"

#include "editor/viewport/meshes.h"
#include "editor/widgets/dials.h"

#include <QPainter>

namespace khamsin {
namespace {

constexpr int side = 92;
constexpr int legendHeight = 36;
constexpr QColor backdrop(18, 22, 30, 170);

} // namespace

Compass::Compass(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleName(tr("Compass"));
    resize(side, side + legendHeight);
}

void Compass::setBearings(double facing, const Rose& winds) {
    if (facing == facing_ && winds == winds_)
        return;
    facing_ = facing;
    winds_ = winds;
    update();
}

void Compass::setLegendVisible(bool visible) {
    legendVisible_ = visible;
    update();
}

void Compass::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    useSmallFont(painter, 11);
    if (legendVisible_)
        paintLegend(painter);
    paintRose(painter);
}

void Compass::paintRose(QPainter& painter) const {
    painter.translate(side / 2.0, side / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(backdrop);
    painter.drawEllipse(QPointF(), 43, 43);
    const QStringList letters = compassLetters();
    for (int i = 0; i < letters.size(); ++i) {
        const QPointF centre = QTransform().rotate(90 * i - facing_).map(QPointF(0, -33));
        painter.setPen(i == 0 ? QColor(255, 110, 90) : QColor(225, 228, 235));
        painter.drawText(QRectF(centre - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter, letters[i]);
    }
    painter.setPen(Qt::NoPen);
    painter.rotate(-facing_);
    painter.setBrush(QColor(255, 110, 90));
    painter.drawPolygon(QPolygonF({{0, -25}, {5, 0}, {-5, 0}}));
    painter.setBrush(QColor(170, 175, 185));
    painter.drawPolygon(QPolygonF({{0, 25}, {5, 0}, {-5, 0}}));
    painter.setBrush(QColor(110, 220, 255));
    const QPolygonF arrow({{-1.5, -22}, {1.5, -22}, {1.5, 12}, {6, 12}, {0, 24}, {-6, 12}, {-1.5, 12}});
    for (const Wind& wind : winds_)
        painter.drawPolygon(QTransform().rotate(wind.from).scale(std::sqrt(wind.share), 1).map(arrow));
}

void Compass::paintLegend(QPainter& painter) const {
    const QRectF box(0, side + 2, side, legendHeight - 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(backdrop);
    painter.drawRoundedRect(box, 5, 5);
    const QRectF bar(box.left() + 6, box.top() + 6, box.width() - 12, 6);
    QLinearGradient scale(bar.topLeft(), bar.topRight());
    constexpr int stops = 12;
    for (int i = 0; i <= stops; ++i)
        scale.setColorAt(double(i) / stops, windColour(fastestColouredWind * float(i) / stops));
    painter.fillRect(bar, scale);
    const QRectF labels(bar.left(), bar.bottom(), bar.width(), box.bottom() - bar.bottom());
    painter.setPen(QColor(225, 228, 235));
    painter.drawText(labels, Qt::AlignLeft | Qt::AlignVCenter, "0");
    painter.drawText(labels, Qt::AlignRight | Qt::AlignVCenter, tr("%1 m/s").arg(fastestColouredWind));
}

} // namespace khamsin
