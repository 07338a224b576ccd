#pragma once

#include "core/desert/settings.h"
#include "editor/widgets/series_editor.h"

namespace khamsin {

/// A wind rose. Each petal points to where its wind comes from, is as long as its speed and as wide as its share.
class RoseEditor : public SeriesEditor {
    Q_OBJECT

public:
    explicit RoseEditor(QWidget* parent = nullptr);

    void setText(const QString& text) override;
    /// What the drift is worked out for.
    void setSand(const SandSettings& sand);
    QPointF pixelOf(double bearing, double speed) const;
    /// The line under the rose.
    QString summary() const;

protected:
    std::vector<QPointF> knobs() const override;
    std::optional<std::size_t> add(QPointF pixel) override;
    void remove(std::size_t index) override;
    void drag(std::size_t index, QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void nudge(std::size_t index, QPoint steps, Qt::KeyboardModifiers modifiers) override;
    QPointF roomBeside(std::size_t index) const override;
    QString describe(std::size_t index) const override;
    QString text() const override { return textOf(rose_); }
    void paintEvent(QPaintEvent* event) override;

private:
    QPointF centre() const;

    Rose rose_;
    SandSettings sand_;
};

} // namespace khamsin
