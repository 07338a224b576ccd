#pragma once

#include <QAbstractSlider>

namespace khamsin {

/// A compass, north up, with an arrow that comes from the bearing, or goes towards it. Its value is in whole degrees.
class BearingDial : public QAbstractSlider {
    Q_OBJECT

public:
    explicit BearingDial(bool towards, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool towards_;
};

} // namespace khamsin
