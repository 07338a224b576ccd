#include "editor/viewport/view_settings.h"

#include <QCoreApplication>

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

struct View {
    Q_DECLARE_TR_FUNCTIONS(View)
};

} // namespace

const ParameterTable<ViewSettings>& viewSettingsTable() {
    static const auto table =
        ParameterTable<ViewSettings>()
            .add(&ViewSettings::streamlines, &StreamlineSettings::mode,
                 choiceParameter(
                     "streamlines.mode", View::tr("Show"),
                     View::tr("Lines that follow the wind. Their length and colour show its speed."),
                     {{"off", View::tr("Off")}, {"still", View::tr("Still")}, {"animated", View::tr("Animated")}}))
            .add(&ViewSettings::streamlines, &StreamlineSettings::density,
                 {"streamlines.density", View::tr("Density"), "", Kind::Linear, 0, 1,
                  View::tr("How closely the streamlines are packed.")})
            .add(&ViewSettings::sun, &Sun::bearing,
                 {"sun.bearing", View::tr("Shines from"), "°", Kind::Bearing, 0, 360,
                  View::tr("The compass bearing of the sun. Brinks show best with the sun upwind.")})
            .add(&ViewSettings::sun, &Sun::height,
                 {"sun.height", View::tr("Height"), "°", Kind::Linear, 3, 89,
                  View::tr("The sun's angle above the horizon. A low sun shows the relief.")});
    return table;
}

std::vector<Choice> viewSettingGroups() {
    return {{"streamlines", View::tr("Streamlines")}, {"sun", View::tr("Sun")}};
}

const ParameterTable<Framing>& framingTable() {
    static const auto table =
        ParameterTable<Framing>()
            .add(&Framing::bearing, {"camera.bearing", View::tr("Looks towards"), "°", Kind::Heading, 0, 360,
                                     View::tr("The compass bearing that the camera faces.")})
            .add(&Framing::pitch, {"camera.pitch", View::tr("Pitch"), "°", Kind::Linear, 2, 90,
                                   View::tr("How far the camera looks down; 90 is a top view.")})
            .add(&Framing::zoom, {"camera.zoom", View::tr("Zoom"), "×", Kind::Logarithmic, 0.2, 100,
                                  View::tr("How much closer the camera is than where it frames the map.")});
    return table;
}

std::vector<Parameter> pictureParameters() {
    std::vector<Parameter> parameters = framingTable().parameters();
    std::ranges::copy(viewSettingsTable().parameters(), std::back_inserter(parameters));
    return parameters;
}

} // namespace khamsin
