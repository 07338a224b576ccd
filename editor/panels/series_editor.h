#pragma once

#include <QWidget>

namespace khamsin {

/// Edits a list of numbers by dragging, and reports it as the text that a parameter takes.
class SeriesEditor : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Without emitting edited().
    virtual void setText(const QString& text) = 0;

Q_SIGNALS:
    void edited(const QString& text);
    void finished();

protected:
    /// Where its points are drawn.
    virtual std::vector<QPointF> knobs() const = 0;
    /// Returns the new point's index, or nothing if there can be none there.
    virtual std::optional<std::size_t> add(QPointF pixel) = 0;
    virtual void remove(std::size_t index) = 0;
    virtual void drag(std::size_t index, QPointF pixel, Qt::KeyboardModifiers modifiers) = 0;
    virtual QString text() const = 0;

    /// The point that is being dragged, or is under the mouse.
    std::optional<std::size_t> active() const { return active_; }
    void paintKnobs(QPainter& painter) const;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<std::size_t> knobAt(QPointF pixel) const;

    std::optional<std::size_t> active_;
};

} // namespace khamsin
