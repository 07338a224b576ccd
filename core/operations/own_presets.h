#pragma once

#include "core/operations/presets.h"

// The user's own presets are projects in one folder, and their keys are the files' names.
namespace khamsin {

QString ownPresetsFolder();
/// By name.
std::vector<Preset> ownPresets();

/// What a preset of this name is, or would be. Throws UsageError for a name that it cannot have.
Preset ownPresetNamed(const QString& name);
/// Replaces any of that name, and drops its picture. Throws Error.
void saveOwnPreset(const Desert& desert, const Preset& preset);
/// Throws Error.
void deleteOwnPreset(const Preset& preset);
/// Throws Error.
Desert loadOwnPreset(const Preset& preset);

} // namespace khamsin
