#pragma once

#include "core/desert/tool.h"

namespace khamsin {

/// An edit as data. The editor, the command line and presets all run these.
struct Edit {
    QString tool;
    ParameterValues values;
};

const std::vector<Tool>& tools();

/// Throws UsageError.
const Tool& findTool(const QString& key);

/// Throws UsageError for an unknown tool or a bad value, and then has changed nothing.
void applyEdit(Desert& desert, const Edit& edit);

} // namespace khamsin
