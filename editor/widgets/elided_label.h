#pragma once

#include <QLabel>

namespace khamsin {

/// One line of plain text, which is cut short rather than widen the window.
class ElidedLabel : public QLabel {
public:
    ElidedLabel() { setTextFormat(Qt::PlainText); }

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace khamsin
