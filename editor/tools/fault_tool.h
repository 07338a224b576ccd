#pragma once

#include "core/bedrock/fault_trace.h"
#include "editor/tools/handle_tool.h"

namespace khamsin {

/// The fault's control line, with a handle at each end and one that bends it.
class FaultTool : public HandleTool {
    Q_DECLARE_TR_FUNCTIONS(FaultTool)

public:
    using HandleTool::HandleTool;

    QString hint() const override;

protected:
    std::vector<Point> handles() const override;
    ParameterValues valuesFor(std::size_t handle, Point place) const override;
    std::vector<Mark> lines(std::optional<QPointF> mouse) const override;

private:
    std::pair<Point, Point> ends() const;
    /// Nothing while the ends are in one place.
    std::optional<ControlLine> controlLine() const;
};

} // namespace khamsin
