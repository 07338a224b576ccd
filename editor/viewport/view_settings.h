#pragma once

#include "core/settings/parameter_table.h"

namespace khamsin {

struct Sun {
    double bearing = 242;
    double height = 22;

    bool operator==(const Sun&) const = default;
};

/// At this solar time on a day in late October, at 28° north, to the nearest tenth of a degree.
Sun sunAt(double hour);

enum class StreamlineMode { Off, Still, Animated };

struct StreamlineSettings {
    StreamlineMode mode = StreamlineMode::Animated;
    double density = 0.4;

    bool operator==(const StreamlineSettings&) const = default;
};

enum class Blowing { Off, Still, Animated };

struct Look {
    QString palette = "sahara";
    double haze = 1;
    double exposure = 0;

    bool operator==(const Look&) const = default;
};

enum class Analysis { None, Slope, SandDepth, WindSpeed, Shelter, Erosion, Moisture, Contours };

struct AnalysisSettings {
    Analysis shown = Analysis::None;
    std::optional<double> interval{};
    std::optional<double> range{};

    bool operator==(const AnalysisSettings&) const = default;
};

struct ReferenceSettings {
    QString file{};
    double opacity = 0.5;
    std::optional<Point> at{};
    std::optional<double> width{};
    double turn = 0;

    bool operator==(const ReferenceSettings&) const = default;
};

/// How a desert is shown.
struct ViewSettings {
    StreamlineSettings streamlines{};
    Sun sun{};
    double hour = 15.75; ///< That the sun was last set to.
    Look look{};
    AnalysisSettings analysis{};
    ReferenceSettings reference{};
    std::optional<Point> figure{};
    Blowing blowing = Blowing::Animated;

    bool operator==(const ViewSettings&) const = default;
};

const ParameterTable<ViewSettings>& viewSettingsTable();

/// `view` with `changes`, of which a time of day also moves the sun. Throws UsageError.
ViewSettings changed(ViewSettings view, const ParameterValues& changes);

/// The headings of the view settings, as settingGroups() gives those of a desert's.
std::vector<Choice> viewSettingGroups();

/// Where a camera stands: so as to frame the whole map, or else `at` a place.
struct Framing {
    double bearing = 335;
    double pitch = 34;
    double zoom = 1;
    std::optional<Point> at{};
    double height = 1.7;
    double lens = 34;
};

const ParameterTable<Framing>& framingTable();

/// Those of both tables.
std::vector<Parameter> pictureParameters();

/// Those of `values` that `table` has.
template <class Owner>
ParameterValues partFor(const ParameterTable<Owner>& table, ParameterValues values) {
    const ParameterValues known = table.valuesOf({});
    values.removeIf([&](const ParameterValues::iterator& entry) { return !known.contains(entry.key()); });
    return values;
}

} // namespace khamsin
