#pragma once

#include "editor/tools/handle_tool.h"

namespace khamsin {

/// A line to measure along, from the value `from` to `to`. It changes nothing.
class RulerTool : public HandleTool {
    Q_DECLARE_TR_FUNCTIONS(RulerTool)

public:
    using HandleTool::HandleTool;

    bool press(const Pointer& pointer) override;
    QString hint() const override;

protected:
    std::vector<Point> handles() const override;
    ParameterValues valuesFor(std::size_t handle, Point place) const override;
    std::vector<Mark> lines(std::optional<QPointF> mouse) const override;
};

} // namespace khamsin
