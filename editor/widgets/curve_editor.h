#pragma once

#include "core/settings/parameter.h"
#include "editor/widgets/series_editor.h"

namespace khamsin {

/// A graph of a value from the equator to a pole.
class CurveEditor : public SeriesEditor {
    Q_OBJECT

public:
    explicit CurveEditor(Parameter parameter, QWidget* parent = nullptr);

    void setText(const QString& text) override;
    /// Shades the latitudes that the map has.
    void setLatitudes(double middle, double span);
    QPointF pixelOf(CurvePoint point) const;

protected:
    std::vector<QPointF> knobs() const override;
    std::optional<std::size_t> add(QPointF pixel) override;
    void remove(std::size_t index) override;
    void drag(std::size_t index, QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void nudge(std::size_t index, QPoint steps, Qt::KeyboardModifiers modifiers) override;
    QPointF roomBeside(std::size_t index) const override;
    QString describe(std::size_t index) const override;
    QString text() const override { return textOf(curve_); }
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plot() const;
    CurvePoint pointAt(QPointF pixel) const;

    Parameter parameter_;
    Curve curve_;
    double lowest_ = 0;
    double highest_ = 0;
};

} // namespace khamsin
