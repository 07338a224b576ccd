#include "editor/panels/section_plot.h"

#include "editor/widgets/dials.h"

#include <QMouseEvent>
#include <QPainter>

namespace khamsin {
namespace {

constexpr QColor ink(228, 230, 235);

/// 1, 2 or 5 times a power of ten, of which at most `most` fit in `span`.
double tickStep(double span, double most) {
    const double decade = std::pow(10, std::floor(std::log10(span / most)));
    for (const double factor : {1, 2, 5})
        if (span / (factor * decade) <= most)
            return factor * decade;
    return 10 * decade;
}

} // namespace

Section sectionOf(const Snapshot& snapshot, Point from, Point to) {
    Section section{.length = (to - from).length(), .water = snapshot.settings.water.level};
    const double cell = snapshot.map.widthMetres() / snapshot.height.width();
    const int steps = int(std::clamp(section.length / cell, 1.0, 4000.0));
    for (int i = 0; i <= steps; ++i) {
        const Point place = snapshot.map.clamped(from + (to - from) * (double(i) / steps));
        section.surface.push_back(valueAt(snapshot.height, snapshot.map, place.east, place.south));
        section.rock.push_back(section.surface.back() - valueAt(snapshot.sand, snapshot.map, place.east, place.south));
    }
    return section;
}

SectionPlot::SectionPlot(QWidget* view) : QWidget(view) {
    setObjectName("section");
    setAccessibleName(tr("Cross-section"));
    setMouseTracking(true);
    setAttribute(Qt::WA_NoMousePropagation);
    view->installEventFilter(this);
    fitView();
    hide();
}

void SectionPlot::fitView() {
    constexpr int margin = 10;
    const QSize view = parentWidget()->size();
    const int tall = std::min(190, view.height() / 3);
    setGeometry(margin, view.height() - tall - margin, view.width() - 2 * margin, tall);
}

bool SectionPlot::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitView();
    return false;
}

void SectionPlot::setSection(Section section) {
    section_ = std::move(section);
    update();
}

void SectionPlot::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position().x();
    update();
}

void SectionPlot::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    update();
}

void SectionPlot::paintAxes(QPainter& painter, const QRectF& frame, const QRectF& metres) const {
    const auto label = [&](double value, const QRectF& box, Qt::Alignment alignment) {
        painter.setPen(ink);
        painter.drawText(box, int(alignment), tr("%L1 m").arg(value));
        painter.setPen(QColor(255, 255, 255, 45));
    };
    const double up = tickStep(metres.height(), std::max(frame.height() / 24, 2.0));
    for (auto i = std::int64_t(std::ceil(metres.top() / up)); double(i) * up <= metres.bottom(); ++i) {
        const double y = frame.bottom() - (double(i) * up - metres.top()) / metres.height() * frame.height();
        label(double(i) * up, {0, y - 10, frame.left() - 5, 20}, Qt::AlignRight | Qt::AlignVCenter);
        painter.drawLine(QLineF(frame.left(), y, frame.right(), y));
    }
    const double along = tickStep(metres.width(), std::max(frame.width() / 70, 2.0));
    for (int i = 0; i * along <= metres.width(); ++i) {
        const double x = frame.left() + i * along / metres.width() * frame.width();
        label(i * along, {x - 40, frame.bottom(), 80, height() - frame.bottom()}, Qt::AlignCenter);
        painter.drawLine(QLineF(x, frame.top(), x, frame.bottom()));
    }
}

void SectionPlot::paintEvent(QPaintEvent* /*event*/) {
    if (section_.length <= 0)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    useSmallFont(painter, 11);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(18, 22, 30, 215));
    painter.drawRoundedRect(rect(), 6, 6);

    const QRectF frame = QRectF(rect()).adjusted(54, 24, -22, -20);
    const double low = std::ranges::min(section_.rock);
    const double high = std::max(std::ranges::max(section_.surface), section_.water.value_or(low));
    const double span = std::max(1.2 * (high - low), section_.length * frame.height() / frame.width() / 20);
    const QRectF metres(0, (low + high - span) / 2, section_.length, span);
    const std::size_t last = section_.rock.size() - 1;
    const auto pixel = [&](std::size_t i, double height) {
        return QPointF(frame.left() + frame.width() * double(i) / double(last),
                       frame.bottom() - frame.height() * std::max(height - metres.top(), 0.0) / span);
    };
    const auto fill = [&](const std::vector<double>& heights, const QColor& colour) {
        QPolygonF outline{frame.bottomRight(), frame.bottomLeft()};
        for (std::size_t i = 0; i <= last; ++i)
            outline << pixel(i, heights[i]);
        painter.setBrush(colour);
        painter.drawPolygon(outline);
    };
    if (section_.water)
        fill(std::vector(last + 1, *section_.water), {60, 130, 180});
    fill(section_.surface, {232, 178, 104});
    fill(section_.rock, {128, 88, 70});
    paintAxes(painter, frame, metres);

    const QRectF caption(frame.left(), 0, frame.width(), frame.top());
    painter.setPen(ink);
    painter.drawText(caption, Qt::AlignRight | Qt::AlignVCenter,
                     tr("Heights × %L1").arg(frame.height() / span * section_.length / frame.width(), 0, 'f', 1));
    if (!mouse_) {
        painter.drawText(caption, Qt::AlignVCenter, tr("Sand over rock"));
        return;
    }
    const auto i =
        std::size_t(std::lround(std::clamp((*mouse_ - frame.left()) / frame.width(), 0.0, 1.0) * double(last)));
    painter.drawLine(pixel(i, metres.top()), pixel(i, metres.bottom()));
    painter.drawText(caption, Qt::AlignVCenter,
                     tr("At %L1 m: rock at %L2 m, under %L3 m of sand")
                         .arg(section_.length * double(i) / double(last), 0, 'f', 1)
                         .arg(section_.rock[i], 0, 'f', 2)
                         .arg(section_.surface[i] - section_.rock[i], 0, 'f', 2));
}

} // namespace khamsin
