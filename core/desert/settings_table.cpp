#include "core/desert/settings_table.h"

#include "core/support/text.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

void addWindSettings(ParameterTable<Settings>& table) {
    table.add(&Settings::wind, &WindSettings::from,
              {"wind.from", Core::tr("Blows from"), "°", Kind::Bearing, 0, 360,
               Core::tr("The compass bearing that the wind comes from: 0 is north and 90 is east.")});
    table.add(&Settings::wind, &WindSettings::speed,
              {"wind.speed", Core::tr("Speed"), "m/s", Kind::Linear, 0, 40,
               Core::tr("The speed 10 m above flat land. Sand starts to blow just above 5 m/s; a stronger wind moves "
                        "dunes faster without changing their size.")});
    table.add(&Settings::wind, &WindSettings::gusts,
              {"wind.gusts", Core::tr("Gusts"), "", Kind::Linear, 0, 1,
               Core::tr("How much the wind varies from place to place and over time. Gusts bend and fork the crests; "
                        "at 0 the wind never varies, and crests straighten.")});
    table.add(&Settings::wind, &WindSettings::terrain,
              {"wind.terrain", Core::tr("Terrain steering"), "", Kind::Linear, 0, 1,
               Core::tr("How much large rock forms slow the wind uphill, speed it downhill and turn it aside.")});
    table.add(&Settings::wind, &WindSettings::smoothing,
              {"wind.smoothing", Core::tr("Smoothing"), "m", Kind::Logarithmic, 5, 2000,
               Core::tr("The distance over which the wind field is blurred. Rock much smaller than this shelters sand "
                        "but does not steer the wind.")});
}

void addSandSettings(ParameterTable<Settings>& table) {
    table.add(&Settings::sand, &SandSettings::repose,
              {"sand.repose", Core::tr("Repose angle"), "°", Kind::Linear, 25, 45,
               Core::tr("The steepest slope that sand holds, and so the slope of slip faces.")});
    table.add(&Settings::sand, &SandSettings::ramp,
              {"sand.ramp", Core::tr("Ramp angle"), Core::tr("× repose"), Kind::Linear, 0.2, 0.7,
               Core::tr("The steepest windward slope that the wind cuts, as a fraction of the repose angle. A steeper "
                        "ramp makes taller dunes.")});
    table.add(&Settings::sand, &SandSettings::supply,
              {"sand.supply", Core::tr("Supply"), "", Kind::Linear, 0, 1,
               Core::tr("How laden the wind is as it enters an open map. At 0 the map is slowly swept bare.")});
    table.add(&Settings::sand, &SandSettings::density,
              {"sand.density", Core::tr("Density"), "kg/m³", Kind::Linear, 500, 4000,
               Core::tr("The mass of a cubic metre of settled sand. Heavier sand needs a stronger wind, and its dunes "
                        "move more slowly.")});
}

ParameterTable<Settings> makeSettingsTable() {
    ParameterTable<Settings> table;
    addWindSettings(table);
    table.add(&Settings::dunes, &DuneSettings::size,
              {"dunes.size", Core::tr("Size"), "m", Kind::Logarithmic, 1, 100000,
               Core::tr("The distance between mature crests. A dune needs at least 25 cells.")});
    addSandSettings(table);
    table.add(&Settings::map, &MapSettings::edges,
              choiceParameter("map.edges", Core::tr("Edges"),
                              Core::tr("Sand leaves an open map downwind and arrives from upwind. A wrapping map "
                                       "tiles, and keeps all its sand."),
                              {{"open", Core::tr("Open")}, {"wrap", Core::tr("Wrap")}}));
    return table;
}

} // namespace

const ParameterTable<Settings>& settingsTable() {
    static const ParameterTable<Settings> table = makeSettingsTable();
    return table;
}

std::vector<Choice> settingGroups() {
    return {
        {"wind", Core::tr("Wind")}, {"dunes", Core::tr("Dunes")}, {"sand", Core::tr("Sand")}, {"map", Core::tr("Map")}};
}

} // namespace khamsin
