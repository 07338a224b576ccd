#pragma once

#include <QWidget>

namespace khamsin {

/// Edits a list of numbers by dragging or by keyboard, and reports it as the text that a parameter takes.
class SeriesEditor : public QWidget {
    Q_OBJECT

public:
    explicit SeriesEditor(QWidget* parent);

    /// What its keys do: a command and its keys in each row.
    static QList<QStringList> keyHelp();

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
    /// Moves a point by one step to the right and one up, each of which may be -1, 0 or 1.
    virtual void nudge(std::size_t index, QPoint steps, Qt::KeyboardModifiers modifiers) = 0;
    /// Where a new point would be clear of this one.
    virtual QPointF roomBeside(std::size_t index) const = 0;
    virtual QString describe(std::size_t index) const = 0;
    virtual QString text() const = 0;

    /// The point that is being dragged, is under the mouse or has the keys.
    std::optional<std::size_t> active() const;
    void paintKnobs(QPainter& painter) const;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<std::size_t> knobAt(QPointF pixel) const;

    std::optional<std::size_t> active_;
    std::optional<std::size_t> keyed_; // While it has the focus.
};

} // namespace khamsin
