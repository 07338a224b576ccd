#include "editor/widgets/curve_editor.h"

#include "editor/widgets/dials.h"
#include "editor/widgets/theme.h"

#include <QLocale>
#include <QPainter>

namespace khamsin {

CurveEditor::CurveEditor(Parameter parameter, QWidget* parent)
    : SeriesEditor(parent), parameter_(std::move(parameter)) {
    setFixedHeight(120);
    setStatusTip(tr("Drag a point. Click to add one, and right-click to remove it."));
}

void CurveEditor::setText(const QString& text) {
    curve_ = curveFrom(text, parameter_.min, parameter_.max);
    update();
}

void CurveEditor::setLatitudes(double middle, double span) {
    lowest_ = std::max(std::abs(middle) - span / 2, 0.0);
    highest_ = std::min(std::abs(middle) + span / 2, 90.0);
    update();
}

QRectF CurveEditor::plot() const {
    return QRectF(rect()).adjusted(28, 7, -10, -17);
}

QPointF CurveEditor::pixelOf(CurvePoint point) const {
    const double share = (point.value - parameter_.min) / (parameter_.max - parameter_.min);
    return plot().bottomLeft() + QPointF(plot().width() * point.latitude / 90, -plot().height() * share);
}

CurvePoint CurveEditor::pointAt(QPointF pixel) const {
    const double share = std::clamp((plot().bottom() - pixel.y()) / plot().height(), 0.0, 1.0);
    const double steps = parameter_.max > 10 ? 1 : 100;
    return {std::clamp(std::round(90 * (pixel.x() - plot().left()) / plot().width()), 0.0, 90.0),
            std::round(steps * std::lerp(parameter_.min, parameter_.max, share)) / steps};
}

std::vector<QPointF> CurveEditor::knobs() const {
    std::vector<QPointF> points;
    for (const CurvePoint point : curve_)
        points.push_back(pixelOf(point));
    return points;
}

std::optional<std::size_t> CurveEditor::add(QPointF pixel) {
    if (!plot().contains(pixel))
        return std::nullopt;
    const CurvePoint point = pointAt(pixel);
    const auto index = std::ranges::upper_bound(curve_, point.latitude, {}, &CurvePoint::latitude) - curve_.begin();
    curve_.insert(curve_.begin() + index, point);
    return std::size_t(index);
}

void CurveEditor::remove(std::size_t index) {
    curve_.erase(curve_.begin() + std::ptrdiff_t(index));
}

void CurveEditor::drag(std::size_t index, QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) {
    const CurvePoint point = pointAt(pixel);
    curve_[index] = {std::clamp(point.latitude, index > 0 ? curve_[index - 1].latitude : 0,
                                index + 1 < curve_.size() ? curve_[index + 1].latitude : 90),
                     point.value};
}

void CurveEditor::nudge(std::size_t index, QPoint steps, Qt::KeyboardModifiers /*modifiers*/) {
    const double valueStep = parameter_.max > 10 ? 5 : 0.05;
    drag(index, pixelOf({curve_[index].latitude + steps.x(), curve_[index].value + valueStep * steps.y()}), {});
}

QPointF CurveEditor::roomBeside(std::size_t index) const {
    const double here = curve_[index].latitude;
    const double next = index + 1 < curve_.size() ? curve_[index + 1].latitude : here < 90 ? 90 : 80;
    return pixelOf({(here + next) / 2, valueOn(curve_, (here + next) / 2)});
}

QString CurveEditor::describe(std::size_t index) const {
    //: A value, its unit and a latitude.
    return tr("%L1%2 at %L3°").arg(curve_[index].value).arg(parameter_.unit).arg(curve_[index].latitude);
}

void CurveEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    useSmallFont(painter);
    painter.fillRect(plot(), palette().base());
    const QRectF onMap(pixelOf({lowest_, parameter_.max}), pixelOf({highest_, parameter_.min}));
    QColor band = windColour(palette());
    band.setAlpha(90);
    painter.fillRect(onMap.adjusted(-1, 0, 1, 0), band);
    const auto rule = [&](const QLineF& line, QPointF labelAt, const QString& label) {
        painter.setPen(palette().color(QPalette::Disabled, QPalette::Text));
        painter.drawLine(line);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(labelAt - QPointF(15, 7), QSizeF(30, 14)), Qt::AlignCenter, label);
    };
    for (const double latitude : {0, 30, 60, 90}) {
        const QLineF line(pixelOf({latitude, parameter_.min}), pixelOf({latitude, parameter_.max}));
        rule(line, line.p1() + QPointF(0, 10), QString("%L1°").arg(latitude));
    }
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const double value = std::lerp(parameter_.min, parameter_.max, share);
        const QLineF line(pixelOf({0, value}), pixelOf({90, value}));
        rule(line, line.p1() - QPointF(16, 0), locale().toString(value));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF line{pixelOf({0, curve_.front().value})};
    for (const QPointF knob : knobs())
        line << knob;
    painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
    painter.drawPolyline(line << pixelOf({90, curve_.back().value}));
    paintKnobs(painter);
    if (const std::optional<std::size_t> index = active())
        painter.drawText(plot().adjusted(0, 2, -4, 0), Qt::AlignRight, describe(*index));
}

} // namespace khamsin
