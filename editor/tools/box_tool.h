#pragma once

#include "editor/tools/handle_tool.h"

namespace khamsin {

/// A rectangle with a handle at each corner. It is its own preview until its tool is applied.
class BoxTool : public HandleTool {
    Q_DECLARE_TR_FUNCTIONS(BoxTool)

public:
    using HandleTool::HandleTool;

    bool showsResult() const override { return true; }
    QString hint() const override;

protected:
    std::vector<Point> handles() const override;
    ParameterValues valuesFor(std::size_t handle, Point place) const override;
    std::vector<Mark> lines(std::optional<QPointF> mouse) const override;
};

} // namespace khamsin
