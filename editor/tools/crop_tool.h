#pragma once

#include "editor/tools/handle_tool.h"

namespace khamsin {

/// The rectangle to keep, with a handle at each corner. It is its own preview until the crop is applied.
class CropTool : public HandleTool {
    Q_DECLARE_TR_FUNCTIONS(CropTool)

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
