#pragma once

#include "editor/tools/mouse_tools.h"

#include <QCoreApplication>

namespace khamsin {

/// A tool whose values are changed by dragging handles over the ground.
class HandleTool : public MouseTool {
public:
    explicit HandleTool(ToolLink link) : link_(std::move(link)) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    std::vector<Mark> marks(std::optional<QPointF> mouse) const override;

protected:
    virtual std::vector<Point> handles() const = 0;
    /// The values that put a handle there.
    virtual ParameterValues valuesFor(std::size_t handle, Point place) const = 0;
    virtual std::vector<Mark> lines(std::optional<QPointF> mouse) const = 0;

    const ToolLink& link() const { return link_; }
    const MapGeometry& map() const { return link_.document.snapshot()->map; }
    std::optional<Point> place(const QString& key) const { return pointFrom(link_.values()[key].toString()); }
    QString tidyText(Point place) const { return textOf(tidied(place, map())); }
    std::optional<std::size_t> handleAt(QPointF pixel) const;

private:
    ToolLink link_;
    std::optional<std::size_t> held_;
    // The ground as it was at the press, so that a handle does not chase its own preview.
    SnapshotPointer ground_;
    QPointF grip_;
    float height_ = 0;
};

} // namespace khamsin
