#include "editor/tools/mouse_tools.h"

#include "editor/tools/box_tool.h"
#include "editor/tools/brush_tool.h"
#include "editor/tools/fault_tool.h"
#include "editor/tools/line_tool.h"
#include "editor/tools/place_tool.h"

namespace khamsin {

std::unique_ptr<MouseTool> makeMouseTool(const Tool& tool, const ToolLink& link) {
    if (tool.key == "brush")
        return std::make_unique<BrushTool>(link);
    if (tool.key == "fault")
        return std::make_unique<FaultTool>(link);
    if (tool.key == "dune")
        return std::make_unique<LineTool>(link, "crest");
    if (tool.key == "tracks")
        return std::make_unique<LineTool>(link, "points");
    if (tool.key == "crop" || tool.key == "blow" || tool.key == "scatter")
        return std::make_unique<BoxTool>(link);
    if (std::ranges::count(tool.parameters, "at", &Parameter::key) > 0)
        return std::make_unique<PlaceTool>(link);
    return nullptr;
}

} // namespace khamsin
