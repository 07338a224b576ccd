#pragma once

#include "core/desert/tool.h"

namespace khamsin {

/// An edit as data. The editor, the command line and presets all run these.
struct Edit {
    QString tool;
    ParameterValues values;
};

struct ToolGroup {
    QString label;
    std::vector<Tool> tools;
};

const std::vector<ToolGroup>& toolGroups();
/// Those of all the groups, in order.
const std::vector<Tool>& tools();
/// Throws UsageError.
[[gnu::no_dangling]] const Tool& findTool(const QString& key);

/// Returns the tool's notes. Throws as Tool::run does, and UsageError for an unknown tool.
QStringList applyEdit(Desert& desert, const Edit& edit, ToolRun run = {});

} // namespace khamsin
