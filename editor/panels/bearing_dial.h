#pragma once

#include <QAbstractSlider>

namespace khamsin {

/// A compass, north up, with an arrow that comes from the bearing. Its value is in whole degrees.
class BearingDial : public QAbstractSlider {
    Q_OBJECT

public:
    explicit BearingDial(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
};

} // namespace khamsin
