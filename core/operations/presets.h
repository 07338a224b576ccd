#pragma once

#include "core/operations/tools.h"

#include <optional>

namespace khamsin {

/// A starting desert: settings and a short list of edits, from resources/presets/KEY.json.
struct Preset {
    QString key;
    QString label;
    QString help;
    GridSize size;
    double cell = 1;
    ParameterValues settings;
    std::vector<Edit> edits;
    /// It is one scene, whose lengths grow with the map. Otherwise a wider map holds more of the same.
    bool scalesWithMap = false;
};

/// The first is the one that the editor opens on.
const std::vector<Preset>& presets();

/// Throws UsageError.
const Preset& findPreset(const QString& key);

/// What a user may choose differently from a preset.
struct NewDesertOptions {
    std::optional<GridSize> size{};
    std::optional<double> cell{};
    int seed = 1;
    ParameterValues settings{};
    Grid bedrock{}; ///< Unless empty, it gives the size and stands in for the preset's rock edits.
};

/// Throws UsageError.
Desert makeDesert(const Preset& preset, const NewDesertOptions& options = {});

} // namespace khamsin
