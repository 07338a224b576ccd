#pragma once

#include "editor/viewport/analysis.h"

#include <QWidget>

namespace khamsin {

constexpr QSize legendSize(290, 62);

/// At the painter's origin, in legendSize.
void paintLegend(QPainter& painter, const ColourScale& scale);

/// Lies over the view, and says what the colours of an analysis mean.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QWidget* parent);

    /// It hides when there is none.
    void setScale(const std::optional<ColourScale>& scale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<ColourScale> scale_;
};

} // namespace khamsin
