#include "editor/viewport/view_settings.h"

#include "core/support/angles.h"
#include "core/surface/palette.h"

#include <QCoreApplication>

namespace khamsin {
namespace {

using Kind = Parameter::Kind;
using Table = ParameterTable<ViewSettings>;

struct View {
    Q_DECLARE_TR_FUNCTIONS(View)
};

Parameter folded(Parameter parameter) {
    parameter.folded = true;
    return parameter;
}

void addLight(Table& table) {
    table
        .add(&ViewSettings::hour,
             {"sun.time", View::tr("Time of day"), "h", Kind::Linear, 6.75, 17.25,
              View::tr("Puts the sun where it stands at this hour of an autumn day in the Sahara.")})
        .add(&ViewSettings::sun, &Sun::bearing,
             folded({"sun.bearing", View::tr("Shines from"), "°", Kind::Bearing, 0, 360,
                     View::tr("The compass bearing of the sun. Brinks show best with the sun upwind.")}))
        .add(&ViewSettings::sun, &Sun::height,
             folded({"sun.height", View::tr("Height"), "°", Kind::Linear, 3, 89,
                     View::tr("The sun's angle above the horizon. A low sun shows the relief.")}))
        .add(&ViewSettings::look, &Look::palette,
             choiceAmong(paletteKey, View::tr("Palette"),
                         View::tr("The colours of the ground and the sky. Exported colour maps use it too."),
                         palettes()))
        .add(&ViewSettings::look, &Look::haze,
             folded({"look.haze", View::tr("Haze"), "×", Kind::Linear, 0, 5,
                     View::tr("How much the air pales distant ground.")}))
        .add(&ViewSettings::look, &Look::exposure,
             folded({"look.exposure", View::tr("Exposure"), "EV", Kind::Linear, -2, 2,
                     View::tr("Each step up doubles the light in the picture.")}));
}

void addReadings(Table& table) {
    table
        .add(&ViewSettings::analysis, &AnalysisSettings::shown,
             choiceParameter("analysis.show", View::tr("Colour by"),
                             View::tr("Colours the ground by a measure, with a legend."),
                             {{"none", View::tr("Nothing")},
                              {"slope", View::tr("Slope")},
                              {"sand-depth", View::tr("Sand depth")},
                              {"wind-speed", View::tr("Wind speed")},
                              {"shelter", View::tr("Shelter")},
                              {"erosion", View::tr("Erosion and deposition")},
                              {"moisture", View::tr("Moisture")},
                              {"contours", View::tr("Contours")}}))
        .add(&ViewSettings::analysis, &AnalysisSettings::interval,
             Parameter{"analysis.interval", View::tr("Interval"), "m", Kind::Logarithmic, 0.01, 1000,
                       View::tr("The height from one contour to the next. With none, it suits the relief.")}
                 .onlyFor("analysis.show", {"contours"}))
        .add(&ViewSettings::analysis, &AnalysisSettings::range,
             Parameter{"analysis.range", View::tr("Full scale"), "m", Kind::Logarithmic, 0.01, 1000,
                       View::tr("The depth at which the colours end. With none, it suits the sand.")}
                 .onlyFor("analysis.show", {"sand-depth", "erosion"}))
        .add(&ViewSettings::streamlines, &StreamlineSettings::mode,
             choiceParameter(
                 "streamlines.mode", View::tr("Show"),
                 View::tr("Lines that follow the wind. Their length and colour show its speed."),
                 {{"off", View::tr("Off")}, {"still", View::tr("Still")}, {"animated", View::tr("Animated")}}))
        .add(&ViewSettings::streamlines, &StreamlineSettings::density,
             folded({"streamlines.density", View::tr("Density"), "", Kind::Linear, 0, 1,
                     View::tr("How closely the streamlines are packed.")}))
        .add(&ViewSettings::blowing,
             choiceParameter(
                 "blowing.mode", View::tr("Show"),
                 View::tr("Flying sand, swaying plants and sandstorms, seen from near the ground."),
                 {{"off", View::tr("Off")}, {"still", View::tr("Still")}, {"animated", View::tr("Animated")}}));
}

void addGuides(Table& table) {
    table
        .add(&ViewSettings::reference, &ReferenceSettings::file,
             textParameter(Kind::File, "reference.file", View::tr("Picture"),
                           View::tr("A sketch, map or photograph to lay over the ground.")))
        .add(&ViewSettings::reference, &ReferenceSettings::opacity,
             {"reference.opacity", View::tr("Opacity"), "", Kind::Linear, 0, 1,
              View::tr("How much the picture hides the ground.")})
        .add(&ViewSettings::reference, &ReferenceSettings::at,
             folded(textParameter(Kind::Place, "reference.at", View::tr("Centre"),
                                  View::tr("Where the middle of the picture lies, in metres east and south. With none, "
                                           "it is the middle of the map."))))
        .add(&ViewSettings::reference, &ReferenceSettings::width,
             folded({"reference.width", View::tr("Width"), "m", Kind::Logarithmic, 1, 1e6,
                     View::tr("The ground that the picture spans from left to right. With none, it fits the map.")}))
        .add(&ViewSettings::reference, &ReferenceSettings::turn,
             folded({"reference.turn", View::tr("Top towards"), "°", Kind::Heading, 0, 360,
                     View::tr("The compass bearing that the top of the picture faces.")}))
        .add(&ViewSettings::figure,
             textParameter(Kind::Place, "figure.at", View::tr("Stands at"),
                           View::tr("Where a person 1.8 m tall stands, in metres east and south.")));
}

} // namespace

Sun sunAt(double hour) {
    const double latitude = radians(28);
    const double declination = radians(-12);
    const double angle = radians(15 * (hour - 12));
    const double meridian = std::cos(declination) * std::cos(angle);
    const double up = std::sin(latitude) * std::sin(declination) + std::cos(latitude) * meridian;
    const double south = std::sin(latitude) * meridian - std::cos(latitude) * std::sin(declination);
    const double west = std::cos(declination) * std::sin(angle);
    const auto rounded = [](double turned) { return std::round(10 * degrees(turned)) / 10; };
    return {180 + rounded(std::atan2(west, south)), rounded(std::asin(up))};
}

const Table& viewSettingsTable() {
    static const Table table = [] {
        Table all;
        for (const auto add : {addLight, addReadings, addGuides})
            add(all);
        return all;
    }();
    return table;
}

ViewSettings changed(ViewSettings view, const ParameterValues& changes) {
    if (changes.contains("sun.time"))
        view.sun = sunAt(viewSettingsTable().with(changes).hour);
    return viewSettingsTable().with(changes, view);
}

std::vector<Choice> viewSettingGroups() {
    return {{"sun", View::tr("Sun")},
            {"look", View::tr("Look")},
            {"analysis", View::tr("Analysis")},
            {"streamlines", View::tr("Streamlines")},
            {"blowing", View::tr("Blowing sand")},
            {"reference", View::tr("Reference image")},
            {"figure", View::tr("Figure")}};
}

const ParameterTable<Framing>& framingTable() {
    static const auto table =
        ParameterTable<Framing>()
            .add(&Framing::bearing, {"camera.bearing", View::tr("Looks towards"), "°", Kind::Heading, 0, 360,
                                     View::tr("The compass bearing that the camera faces.")})
            .add(&Framing::pitch, {"camera.pitch", View::tr("Pitch"), "°", Kind::Linear, -60, 90,
                                   View::tr("How far the camera looks down; 90 is a top view.")})
            .add(&Framing::zoom, {"camera.zoom", View::tr("Zoom"), "×", Kind::Logarithmic, 0.2, 100,
                                  View::tr("How much closer the camera is than where it frames the map.")})
            .add(&Framing::at, textParameter(Kind::Place, "camera.at", View::tr("Stands at"),
                                             View::tr("Where the camera stands, in metres east and south. With none, "
                                                      "it frames the map.")))
            .add(&Framing::height, {"camera.height", View::tr("Height"), "m", Kind::Logarithmic, 0.5, 1e6,
                                    View::tr("Of a camera that stands at a place, above the ground there.")})
            .add(&Framing::lens, {"camera.lens", View::tr("Lens"), "°", Kind::Linear, 5, 100,
                                  View::tr("The angle from the top of the picture to the bottom.")});
    return table;
}

std::vector<Parameter> pictureParameters() {
    std::vector<Parameter> parameters = framingTable().parameters();
    std::ranges::copy(viewSettingsTable().parameters(), std::back_inserter(parameters));
    return parameters;
}

} // namespace khamsin
