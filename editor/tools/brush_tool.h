#pragma once

#include "editor/document/stroke_session.h"
#include "editor/tools/mouse_tools.h"

#include <QCoreApplication>

namespace khamsin {

/// Paints with the left button or a pen, and shows the brush as a ring on the ground.
class BrushTool : public MouseTool {
    Q_DECLARE_TR_FUNCTIONS(BrushTool)

public:
    explicit BrushTool(ToolLink link);

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    std::vector<Mark> marks(std::optional<QPointF> mouse) const override;
    QString hint() const override;

private:
    Brush brushFor(Qt::KeyboardModifiers modifiers) const;
    void extend();

    ToolLink link_;
    StrokeSession stroke_;
    bool stamps_ = false;
    // The ground as it was at the press, so that the brush does not climb what it raises.
    SnapshotPointer ground_;
    QVector3D point_;
    double pressure_ = 1;
    QTimer airbrush_;
};

} // namespace khamsin
