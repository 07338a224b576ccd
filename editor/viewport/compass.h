#pragma once

#include "core/settings/series.h"

#include <QWidget>

namespace khamsin {

/// Lies over the view, and shows where north is, which way the wind blows and what the streamlines' colours mean.
class Compass : public QWidget {
    Q_OBJECT

public:
    explicit Compass(QWidget* parent);

    void setBearings(double facing, const Rose& winds);
    void setLegendVisible(bool visible);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRose(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    double facing_ = 0;
    Rose winds_;
    bool legendVisible_ = true;
};

} // namespace khamsin
