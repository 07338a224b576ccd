#pragma once

#include "editor/tools/handle_tool.h"

namespace khamsin {

/// Puts down one round landform with each click. The last can still be moved and adjusted.
class PlaceTool : public HandleTool {
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    using HandleTool::HandleTool;

    void click(const Pointer& pointer) override;
    QString hint() const override;

protected:
    std::vector<Point> handles() const override;
    ParameterValues valuesFor(std::size_t handle, Point place) const override;
    std::vector<Mark> lines(std::optional<QPointF> mouse) const override;
};

} // namespace khamsin
