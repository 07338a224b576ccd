#pragma once

#include "core/operations/tools.h"

#include <optional>

namespace khamsin {

/// A starting desert: settings and a short list of edits, from resources/presets/KEY.json; or one of the
/// user's own, which is a saved project.
struct Preset {
    QString key;
    QString label;
    QString help;
    GridSize size{};
    double cell = 1;
    ParameterValues settings{};
    std::vector<Edit> edits{};
    /// It is one scene, whose lengths grow with the map. Otherwise a wider map holds more of the same.
    bool scalesWithMap = false;
    QVariantMap view{}; ///< Desert::view.
    QString picture{};  ///< A small JPEG, which the user's own may lack.
    QString project{};  ///< The file of one of the user's own, which is all that there is of it.
    /// Its edits grow its dunes, and it starts paused, since playing would wipe out its tracks.
    bool still = false;

    bool isOwn() const { return !project.isEmpty(); }
};

/// Those that are built in. The first is the one that the editor opens on.
const std::vector<Preset>& presets();
/// Those, and then the user's own.
std::vector<Preset> allPresets();

/// Throws UsageError.
Preset findPreset(const QString& key);

/// What a user may choose differently from a preset.
struct NewDesertOptions {
    std::optional<GridSize> size{};
    std::optional<double> cell{};
    int seed = 1;
    ParameterValues settings{};
    Grid bedrock{}; ///< Unless empty, it gives the size and stands in for the preset's rock edits.
};

/// Throws Error. The user's own take no option but settings.
Desert makeDesert(const Preset& preset, const NewDesertOptions& options = {});

} // namespace khamsin
