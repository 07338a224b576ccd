#pragma once

#include "core/grid/spline.h"
#include "editor/tools/handle_tool.h"

namespace khamsin {

/// A line through points that are clicked onto the ground, and can then be dragged, added to and removed.
class LineTool : public HandleTool {
    Q_DECLARE_TR_FUNCTIONS(LineTool)

public:
    /// `key` is that of the value which holds the points.
    LineTool(ToolLink link, QString key) : HandleTool(std::move(link)), key_(std::move(key)) {}

    bool press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    QString hint() const override;

protected:
    std::vector<Point> handles() const override;
    ParameterValues valuesFor(std::size_t handle, Point place) const override;
    std::vector<Mark> lines(std::optional<QPointF> mouse) const override;

    virtual std::vector<Station> lineThrough(const std::vector<Point>& points) const;
    /// In pieces short enough to drape.
    std::vector<Station> draped(const std::vector<Station>& line) const;
    /// The station that is drawn nearest to the pixel, if one is near.
    std::optional<Station> stationAt(const std::vector<Station>& line, QPointF pixel) const;
    static std::vector<Point> placesAlong(const std::vector<Station>& line);

private:
    ParameterValues valuesOf(const std::vector<Point>& points) const;

    QString key_;
};

} // namespace khamsin
