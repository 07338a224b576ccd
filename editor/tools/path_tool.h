#pragma once

#include "editor/document/path_session.h"
#include "editor/tools/line_tool.h"

namespace khamsin {

/// Draws and edits the chosen path, shows the others, and lets a click choose one of those.
class PathTool : public LineTool {
    Q_DECLARE_TR_FUNCTIONS(PathTool)

public:
    struct Choosing {
        const PathSession& session;
        /// The chosen path, or the one that is about to be drawn.
        std::function<Earthwork()> chosen;
        std::function<void(const QString& name)> choose;
    };

    PathTool(ToolLink link, Choosing choosing) : LineTool(std::move(link), "points"), choosing_(std::move(choosing)) {}

    void click(const Pointer& pointer) override;
    QString hint() const override;

protected:
    std::vector<Mark> lines(std::optional<QPointF> mouse) const override;
    std::vector<Station> lineThrough(const std::vector<Point>& points) const override;

private:
    std::vector<Station> lineOf(const Earthwork& path) const;
    const Earthwork* pathAt(QPointF pixel) const;

    Choosing choosing_;
};

} // namespace khamsin
