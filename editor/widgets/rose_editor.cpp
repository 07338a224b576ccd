#include "editor/widgets/rose_editor.h"

#include "core/sand/drift.h"
#include "core/settings/number_text.h"
#include "core/support/angles.h"
#include "editor/widgets/dials.h"
#include "editor/widgets/theme.h"

#include <QPainter>

namespace khamsin {
namespace {

constexpr double radius = 88;
constexpr int captionHeight = 36;

/// By the root, so that the usual speeds have most of the room.
double radiusOf(double speed) {
    return radius * std::sqrt(speed / Wind::fastest);
}

double tidyShare(double share) {
    return std::clamp(roundedTo(2, share), 1e-4, 1e6);
}

} // namespace

RoseEditor::RoseEditor(QWidget* parent) : SeriesEditor(parent) {
    setFixedHeight(int(2 * radius) + 28 + captionHeight);
    setStatusTip(tr("Drag a wind, or with Shift its width. Click to add one, and right-click to remove it."));
}

void RoseEditor::setText(const QString& text) {
    rose_ = roseFrom(text);
    update();
}

void RoseEditor::setSand(const SandSettings& sand) {
    sand_ = sand;
    update();
}

QPointF RoseEditor::centre() const {
    return {width() / 2.0, radius + 14};
}

QPointF RoseEditor::pixelOf(double bearing, double speed) const {
    return centre() + QTransform().rotate(bearing).map(QPointF(0, -radiusOf(speed)));
}

std::vector<QPointF> RoseEditor::knobs() const {
    std::vector<QPointF> points;
    for (const Wind& wind : rose_)
        points.push_back(pixelOf(wind.from, wind.speed));
    return points;
}

std::optional<std::size_t> RoseEditor::add(QPointF pixel) {
    if (QLineF(centre(), pixel).length() > radius || rose_.size() == mostWinds)
        return std::nullopt;
    rose_.push_back({.share = std::max(std::round(100 * totalShare(rose_) / double(rose_.size())) / 100, 0.01)});
    drag(rose_.size() - 1, pixel, {});
    return rose_.size() - 1;
}

void RoseEditor::remove(std::size_t index) {
    rose_.erase(rose_.begin() + std::ptrdiff_t(index));
    if (totalShare(rose_) == 0)
        rose_.front().share = 1;
}

void RoseEditor::drag(std::size_t index, QPointF pixel, Qt::KeyboardModifiers modifiers) {
    Wind& wind = rose_[index];
    const QPointF offset = pixel - centre();
    const double bearing = degrees(std::atan2(offset.x(), -offset.y()));
    if (!modifiers.testFlag(Qt::ShiftModifier)) {
        wind.from = std::fmod(std::round(bearing) + 360, 360);
        wind.speed =
            std::round(2 * Wind::fastest * std::min(QPointF::dotProduct(offset, offset) / radius / radius, 1.0)) / 2;
    } else if (const double others = totalShare(rose_) - wind.share; others > 0) {
        // The petal's edge follows the mouse.
        const double part = std::clamp(std::abs(std::remainder(bearing - wind.from, 360)) / 45, 0.01, 0.97);
        wind.share = tidyShare(others * part / (1 - part));
    }
}

void RoseEditor::nudge(std::size_t index, QPoint steps, Qt::KeyboardModifiers modifiers) {
    Wind& wind = rose_[index];
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        wind.share = tidyShare(wind.share * std::pow(1.25, steps.x() + steps.y()));
        return;
    }
    wind.from = std::fmod(wind.from + 5 * steps.x() + 360, 360);
    wind.speed = std::clamp(wind.speed + 0.5 * steps.y(), 0.0, Wind::fastest);
}

QPointF RoseEditor::roomBeside(std::size_t index) const {
    return pixelOf(rose_[index].from + 45, Wind().speed);
}

QString RoseEditor::describe(std::size_t index) const {
    const Wind& wind = rose_[index];
    return tr("From %L1° at %L2 m/s, %L3% of the time")
        .arg(wind.from)
        .arg(wind.speed)
        .arg(qRound(100 * wind.share / totalShare(rose_)));
}

QString RoseEditor::summary() const {
    if (const std::optional<std::size_t> index = active())
        return describe(*index);
    const Drift drift = driftOf(rose_, sand_);
    if (drift.steadiness < 0.005)
        return drift.flux == 0 ? tr("No sand blows") : tr("The winds cancel, so dunes stay put");
    return tr("Sand drifts towards %L1°, %L2% one way")
        .arg(qRound(drift.towards) % 360)
        .arg(qRound(100 * drift.steadiness));
}

void RoseEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF caption(0, height() - captionHeight, width(), captionHeight);
    painter.drawText(caption, Qt::AlignHCenter | Qt::TextWordWrap, summary());
    useSmallFont(painter);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const QStringList letters = compassLetters();
    for (int i = 0; i < letters.size(); ++i)
        painter.drawText(QRectF(pixelOf(90 * i, 1.2 * Wind::fastest) - QPointF(7, 7), QSizeF(14, 14)), Qt::AlignCenter,
                         letters[i]);
    painter.setBrush(palette().base());
    for (const double speed : {Wind::fastest, 20.0, 10.0}) {
        painter.setPen(hasFocus() ? palette().color(QPalette::Highlight)
                                  : palette().color(QPalette::Disabled, QPalette::Text));
        painter.drawEllipse(centre(), radiusOf(speed), radiusOf(speed));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(pixelOf(180, speed) + QPointF(-6, -3), QString::number(speed));
    }

    QColor petal = palette().color(QPalette::Highlight);
    petal.setAlpha(170);
    painter.setPen(Qt::NoPen);
    painter.setBrush(petal);
    for (const Wind& wind : rose_) {
        const double length = radiusOf(wind.speed);
        const double span = 90 * wind.share / totalShare(rose_);
        painter.drawPie(QRectF(centre() - QPointF(length, length), QSizeF(2 * length, 2 * length)),
                        qRound(16 * (90 - wind.from - span / 2)), qRound(16 * span));
    }
    if (const Drift drift = driftOf(rose_, sand_); drift.steadiness >= 0.005) {
        const double length = std::max(radius * drift.steadiness, 10.0);
        const QPolygonF arrow({{-1.5, 0},
                               {-1.5, 10 - length},
                               {-5, 10 - length},
                               {0, -length},
                               {5, 10 - length},
                               {1.5, 10 - length},
                               {1.5, 0}});
        painter.setBrush(windColour(palette()));
        painter.drawPolygon(QTransform().rotate(drift.towards).map(arrow).translated(centre()));
    }
    paintKnobs(painter);
}

} // namespace khamsin
