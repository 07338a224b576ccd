#pragma once

#include <QWidget>

namespace khamsin {

class Viewport;

/// Lies over the view, and draws the marks of its mouse tool. No hill hides them, and moving one redraws no ground.
class MarksLayer : public QWidget {
    Q_OBJECT

public:
    explicit MarksLayer(Viewport& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Viewport& view_;
};

} // namespace khamsin
