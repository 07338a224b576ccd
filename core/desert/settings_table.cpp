#include "core/desert/settings_table.h"

#include "core/settings/folded.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

void addRegimeSettings(ParameterTable<Settings>& table) {
    const auto add = [&](auto field, const Parameter& parameter, const QStringList& regimes) {
        table.add(&Settings::wind, field, parameter.onlyFor("wind.regime", regimes));
    };
    table.add(
        &Settings::wind, &WindSettings::regime,
        choiceParameter(
            "wind.regime", Core::tr("Regime"),
            Core::tr("One steady wind, several that take turns, or the prevailing wind of a latitude."),
            {{"steady", Core::tr("Steady")}, {"rose", Core::tr("Wind rose")}, {"latitude", Core::tr("By latitude")}}));
    add(&WindSettings::from,
        {"wind.from", Core::tr("Blows from"), "°", Kind::Bearing, 0, 360,
         Core::tr("The compass bearing that a steady wind comes from: 0 is north and 90 is east.")},
        {"steady"});
    add(&WindSettings::speed,
        {"wind.speed", Core::tr("Speed"), "m/s", Kind::Linear, 0, Wind::fastest,
         Core::tr("The speed 10 m above flat land. Sand starts to blow just above 5 m/s; a stronger wind moves "
                  "dunes faster without changing their size.")},
        {"steady", "latitude"});
    add(&WindSettings::rose,
        textParameter(
            Kind::Winds, "wind.rose", Core::tr("Winds"),
            Core::tr("The winds of the rose, each with its bearing, its speed in m/s and its share of the time.")),
        {"rose"});
    add(&WindSettings::season,
        folded(
            {"wind.season", Core::tr("Season length"), Core::tr("dunes"), Kind::Logarithmic, 0.02, 10,
             Core::tr("One round of the rose's winds, as how many of its own lengths a dune could travel in it. Short "
                      "seasons blend the winds into one pattern, and long ones rebuild the dunes for each.")}),
        {"rose"});
    add(&WindSettings::latitude,
        {"wind.latitude", Core::tr("Latitude"), "°", Kind::Linear, -90, 90,
         Core::tr("That of the map's centre; south is negative.")},
        {"latitude"});
    add(&WindSettings::latitudeSpan,
        folded(
            {"wind.latitude-span", Core::tr("Span"), "°", Kind::Linear, 0, 180,
             Core::tr(
                 "The latitudes from the map's south edge to its north edge. A wrapping map has one latitude, so that "
                 "it tiles.")}),
        {"latitude"});
    add(&WindSettings::bearingCurve,
        folded(
            {"wind.bearing-curve", Core::tr("Blows from"), "°", Kind::ByLatitude, 0, 360,
             Core::tr("The bearing from the equator to the north pole. The southern hemisphere is its mirror image.")}),
        {"latitude"});
    add(&WindSettings::speedCurve,
        folded({"wind.speed-curve", Core::tr("Strength"), "×", Kind::ByLatitude, 0, 2,
                Core::tr("What multiplies the speed, from the equator to either pole.")}),
        {"latitude"});
}

void addWindSettings(ParameterTable<Settings>& table) {
    table.add(&Settings::wind, &WindSettings::gusts,
              {"wind.gusts", Core::tr("Gusts"), "", Kind::Linear, 0, 1,
               Core::tr("How much the wind varies from place to place and over time. Gusts bend and fork the crests; "
                        "at 0 the wind never varies, and crests straighten.")});
    table.add(
        &Settings::wind, &WindSettings::terrain,
        folded({"wind.terrain", Core::tr("Terrain steering"), "", Kind::Linear, 0, 1,
                Core::tr("How much large rock forms slow the wind uphill, speed it downhill and turn it aside.")}));
    table.add(
        &Settings::wind, &WindSettings::smoothing,
        folded({"wind.smoothing", Core::tr("Smoothing"), "m", Kind::Logarithmic, 5, 2000,
                Core::tr("The distance over which the wind field is blurred. Rock much smaller than this shelters sand "
                         "but does not steer the wind.")}));
    table.add(&Settings::wind, &WindSettings::significantHeight,
              folded({"wind.significant-height", Core::tr("Significant height"), "m", Kind::Logarithmic, 1, 10000,
                      Core::tr("The wind goes around rock that stands this far above its surroundings, and speeds up "
                               "in the gaps.")}));
}

void addWaterSettings(ParameterTable<Settings>& table) {
    table.add(&Settings::water, &WaterSettings::level,
              {"water.level", Core::tr("Level"), "m", Kind::Wide, -100000, 100000,
               Core::tr("The height of the sea or the water table, or none. It wets the ground beside it, and keeps "
                        "the sand that blows in.")});
    table.add(&Settings::water, &WaterSettings::landWind,
              folded({"water.land-wind", Core::tr("Wind over land"), "×", Kind::Linear, 0.25, 1,
                      Core::tr("The wind's speed over land, as a share of its speed over water.")}));
    table.add(
        &Settings::water, &WaterSettings::reach,
        folded({"water.reach", Core::tr("Reach of damp air"), "m", Kind::Logarithmic, 1, 100000,
                Core::tr("How far downwind of water and springs the air is humid enough to dampen the ground.")}));
    table.add(&Settings::water, &WaterSettings::drying,
              folded({"water.drying", Core::tr("Drying time"), Core::tr("days"), Kind::Logarithmic, 0.1, 10000,
                      Core::tr("The time in which ground that is no longer fed loses two thirds of its moisture.")}));
    table.add(&Settings::water, &WaterSettings::shoreSand,
              folded({"water.shore-sand", Core::tr("Sand from shores"), "", Kind::Linear, 0, 1,
                      Core::tr("How strong a source the dry ground just downwind of water and springs is.")}));
}

void addPlantSettings(ParameterTable<Settings>& table) {
    table.add(&Settings::plants, &PlantSettings::growth,
              {"plants.growth", Core::tr("Growth"), Core::tr("m/year"), Kind::Wide, 0, 1000,
               Core::tr("How fast plants grow, in a year of blowing wind. They die where sand buries or undermines "
                        "them faster than this.")});
    table.add(&Settings::plants, &PlantSettings::height,
              folded({"plants.height", Core::tr("Height"), "m", Kind::Logarithmic, 0.1, 30,
                      Core::tr("Taller plants take longer to grow, and longer to bury.")}));
    table.add(
        &Settings::plants, &PlantSettings::rain,
        folded({"plants.rain", Core::tr("Rain"), "", Kind::Linear, 0, 1,
                Core::tr("How readily plants take root on dry ground. At 0 they spread only where it is moist.")}));
}

void addSandSettings(ParameterTable<Settings>& table) {
    table.add(&Settings::sand, &SandSettings::repose,
              folded({"sand.repose", Core::tr("Repose angle"), "°", Kind::Linear, 25, 45,
                      Core::tr("The steepest slope that sand holds, and so the slope of slip faces.")}));
    table.add(
        &Settings::sand, &SandSettings::ramp,
        folded({"sand.ramp", Core::tr("Ramp angle"), Core::tr("× repose"), Kind::Linear, 0.2, 0.7,
                Core::tr("The steepest windward slope that the wind cuts, as a fraction of the repose angle. A steeper "
                         "ramp makes taller dunes.")}));
    table.add(&Settings::sand, &SandSettings::supply,
              {"sand.supply", Core::tr("Supply"), "", Kind::Linear, 0, 1,
               Core::tr("How laden the wind is as it enters an open map. At 0 the map is slowly swept bare.")});
    table.add(
        &Settings::sand, &SandSettings::density,
        folded({"sand.density", Core::tr("Density"), "kg/m³", Kind::Linear, 500, 4000,
                Core::tr("The mass of a cubic metre of settled sand. Heavier sand needs a stronger wind, and its dunes "
                         "move more slowly.")}));
    table.add(&Settings::sand, &SandSettings::sourceRate,
              folded({"sand.source-rate", Core::tr("Source rate"), Core::tr("m/year"), Kind::Logarithmic, 0.01, 10000,
                      Core::tr("The depth that a painted source gives, or a sink takes, at full strength in a year of "
                               "blowing wind.")}));
}

void addTransportSettings(ParameterTable<Settings>& table) {
    table.add(
        &Settings::sand, &SandSettings::creep,
        folded({"sand.creep", Core::tr("Creep"), "", Kind::Linear, 0, 1,
                Core::tr("The part of the sand that rolls, in proportion to saltation and suspension. It climbs no "
                         "slope past the ramp angle, and veers downhill.")}));
    table.add(
        &Settings::sand, &SandSettings::saltation,
        folded({"sand.saltation", Core::tr("Saltation"), "", Kind::Linear, 0, 1,
                Core::tr("The part of the sand that hops. It climbs steeper ground than creep does. With all three at "
                         "0, all the sand hops.")}));
    table.add(
        &Settings::sand, &SandSettings::suspension,
        folded({"sand.suspension", Core::tr("Suspension"), "", Kind::Linear, 0, 1,
                Core::tr("The part of the sand that flies, up to nine tenths of it all. It crosses water, plants and "
                         "hollows, and settles in calm air.")}));
    table.add(
        &Settings::sand, &SandSettings::launch,
        folded({"sand.launch", Core::tr("Launch factor"), "×", Kind::Linear, 0, 1,
                Core::tr("The speed at which a grain hops, as a share of the wind's. Hops longer than a few cells "
                         "soften brinks and erase small dunes.")}));
    table.add(
        &Settings::sand, &SandSettings::abrasion,
        folded({"sand.abrasion", Core::tr("Abrasion"), Core::tr("m/year"), Kind::Wide, 0, 1000,
                Core::tr("How fast blown sand wears bare, level rock of hardness 0, under a laden wind of 10 m/s. "
                         "Above 0, playing changes the bedrock.")}));
}

void addScenerySettings(ParameterTable<Settings>& table) {
    table.add(
        &Settings::objects, &ObjectSettings::buoyancy,
        folded({"objects.buoyancy", Core::tr("Buoyancy"), "×", Kind::Logarithmic, 0.01, 100,
                Core::tr("How well the sand bears objects. At 1, one sinks until it has displaced its own weight.")}));
    table.add(&Settings::objects, &ObjectSettings::impact,
              folded({"objects.impact", Core::tr("Impact craters"), "×", Kind::Linear, 0, 5,
                      Core::tr("Multiplies the width of the crater that a falling object digs.")}));
    table.add(&Settings::tracks, &TrackSettings::lifetime,
              folded({"tracks.lifetime", Core::tr("Lifetime"), "s", Kind::Logarithmic, 1, 1000000,
                      Core::tr("The time in which a track fades away; with none, it lasts until the sand moves.")}));
}

ParameterTable<Settings> makeSettingsTable() {
    ParameterTable<Settings> table;
    addRegimeSettings(table);
    addWindSettings(table);
    table.add(&Settings::dunes, &DuneSettings::size,
              {"dunes.size", Core::tr("Size"), "m", Kind::Logarithmic, 1, 100000,
               Core::tr("The distance between mature crests. A dune needs at least 25 cells.")});
    table.add(&Settings::dunes, &DuneSettings::height,
              {"dunes.height", Core::tr("Height"), "×", Kind::Linear, 0, 1,
               Core::tr("Lowers the dunes towards their troughs, and leaves every crest where it is. Raising it again "
                        "brings them back.")});
    table.add(
        &Settings::dunes, &DuneSettings::riders,
        folded(
            {"dunes.riders", Core::tr("Riding dunes"), Core::tr("× size"), Kind::Linear, 0, 0.25,
             Core::tr("The size of smaller dunes that ride on the large ones, or 0 for none. The large ones need 100 "
                      "cells, and the small ones get at least 25.")}));
    addSandSettings(table);
    addTransportSettings(table);
    addWaterSettings(table);
    addPlantSettings(table);
    addScenerySettings(table);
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
    return {{"wind", Core::tr("Wind")},     {"dunes", Core::tr("Dunes")},   {"sand", Core::tr("Sand")},
            {"water", Core::tr("Water")},   {"plants", Core::tr("Plants")}, {"objects", Core::tr("Objects")},
            {"tracks", Core::tr("Tracks")}, {"map", Core::tr("Map")}};
}

} // namespace khamsin
