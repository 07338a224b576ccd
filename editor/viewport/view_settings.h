#pragma once

#include "core/settings/parameter_table.h"

namespace khamsin {

struct Sun {
    double bearing = 230;
    double height = 25;

    bool operator==(const Sun&) const = default;
};

enum class StreamlineMode { Off, Still, Animated };

struct StreamlineSettings {
    StreamlineMode mode = StreamlineMode::Animated;
    double density = 0.4;

    bool operator==(const StreamlineSettings&) const = default;
};

/// How a desert is shown. None of it is part of a project.
struct ViewSettings {
    StreamlineSettings streamlines;
    Sun sun;
};

const ParameterTable<ViewSettings>& viewSettingsTable();

/// The headings of the view settings, as settingGroups() gives those of a desert's.
std::vector<Choice> viewSettingGroups();

/// Where a camera that frames the whole map stands.
struct Framing {
    double bearing = 335;
    double pitch = 34;
    double zoom = 1;
};

const ParameterTable<Framing>& framingTable();

/// Those of both tables.
std::vector<Parameter> pictureParameters();

} // namespace khamsin
