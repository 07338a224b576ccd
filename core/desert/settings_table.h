#pragma once

#include "core/desert/settings.h"
#include "core/settings/parameter_table.h"

namespace khamsin {

const ParameterTable<Settings>& settingsTable();

/// The headings of the settings, in order; each key is what its settings' keys have before the dot.
std::vector<Choice> settingGroups();

} // namespace khamsin
