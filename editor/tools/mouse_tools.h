#pragma once

#include "editor/document/tool_session.h"
#include "editor/viewport/viewport.h"

namespace khamsin {

/// What a mouse tool works with: the view, and the form that holds its tool's values.
struct ToolLink {
    Document& document;
    ToolSession& session;
    Viewport& view;
    std::function<ParameterValues()> values;
    /// Changes some of them as the user would.
    std::function<void(const ParameterValues&)> change;
    /// A drag or a click is over.
    std::function<void()> finish;
};

/// Null for a tool that has no use for the mouse.
std::unique_ptr<MouseTool> makeMouseTool(const Tool& tool, const ToolLink& link);

} // namespace khamsin
