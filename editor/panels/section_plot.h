#pragma once

#include "editor/viewport/snapshot.h"

#include <QWidget>

namespace khamsin {

/// The ground along a straight line, at even steps.
struct Section {
    double length = 0;
    std::vector<double> rock{};
    std::vector<double> surface{};
    std::optional<double> water{};
};

Section sectionOf(const Snapshot& snapshot, Point from, Point to);

/// Plots the rock, the sand and the water of a section, with what is under the mouse.
class SectionPlot : public QWidget {
    Q_OBJECT

public:
    /// It lies along the bottom of `view`.
    explicit SectionPlot(QWidget* view);

    void setSection(Section section);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void fitView();
    void paintAxes(QPainter& painter, const QRectF& frame, const QRectF& metres) const;

    Section section_;
    std::optional<double> mouse_;
};

} // namespace khamsin
