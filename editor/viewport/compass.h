#pragma once

#include <QWidget>

namespace khamsin {

/// Lies over the view, and shows where north is, which way the wind blows and what the streamlines' colours mean.
class Compass : public QWidget {
    Q_OBJECT

public:
    explicit Compass(QWidget* parent);

    /// Both are compass bearings.
    void setBearings(double facing, double windFrom);
    void setLegendVisible(bool visible);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRose(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    double facing_ = 0;
    double windFrom_ = 0;
    bool legendVisible_ = true;
};

} // namespace khamsin
