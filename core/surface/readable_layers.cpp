#include "core/surface/readable_layers.h"

#include "core/desert/earthwork_table.h"
#include "core/finish/path_masks.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/slope.h"
#include "core/simulation/air.h"
#include "core/support/text.h"
#include "core/support/unknown_name.h"
#include "core/surface/materials.h"
#include "core/surface/occlusion.h"
#include "core/surface/ripples.h"
#include "core/tracks/imprint.h"

namespace khamsin {
namespace {

constexpr ValueRange shares{0, 1};

template <class... Grids>
RowSource channelsOf(Grids&&... grids) {
    Channels channels;
    (channels.push_back(std::forward<Grids>(grids)), ...);
    return keptRows(std::move(channels));
}

Grid windComponent(Survey& survey, const Grid& relative, double factor, float offset = 0) {
    return resample(mapped([=, scale = float(factor)](float value) { return offset + scale * value; }, relative),
                    survey.size, survey.map.edges);
}

RowSource flowOf(Survey& survey) {
    const VectorGrid& wind = survey.wind().relative;
    const auto channel = [&](const Grid& component, double sign) {
        return mapped([](float value) { return std::clamp(value, 0.0F, 1.0F); },
                      windComponent(survey, component, sign / 4, 0.5F));
    };
    return channelsOf(channel(wind.east, 1), channel(wind.south, survey.green == Green::Up ? -1 : 1),
                      Grid(survey.size));
}

RowSource normalsOf(const RowSource& slopes, Green green) {
    return slopes.turnedInto(3, [southward = green == Green::Up ? 1.0F : -1.0F](const RowSet& from, RowSet& rows) {
        const float* half = rows.set(
            2, [](float east, float south) { return 0.5F / std::sqrt(1 + east * east + south * south); }, from[0],
            from[1]);
        rows.set(0, [](float east, float scale) { return 0.5F - east * scale; }, from[0], half);
        rows.set(1, [=](float south, float scale) { return 0.5F + southward * south * scale; }, from[1], half);
        rows.set(2, [](float scale) { return 0.5F + scale; }, half);
    });
}

RowSource slopeAnglesOf(Survey& survey) {
    const auto angle = [](float east, float south) {
        return float(degrees(1)) * std::atan(std::sqrt(east * east + south * south));
    };
    return slopeRowsOf(survey.height(), survey.map).turnedInto(1, [=](const RowSet& from, RowSet& rows) {
        rows.set(0, angle, from[0], from[1]);
    });
}

RowSource weightOf(int material, Survey& survey) {
    return weighMaterials(survey).turnedInto(
        1, [material](const RowSet& from, RowSet& rows) { std::copy_n(from[material], from.width(), rows[0]); });
}

RowSource ripplesOf(Survey& survey) {
    VectorGrid slopes = rippleSlopes(survey.desert, survey.size);
    return normalsOf(channelsOf(std::move(slopes.east), std::move(slopes.south)), survey.green);
}

Air airOf(Survey& survey) {
    return airOver(survey.desert, survey.wind(), survey.size);
}

void addWindLayers(std::vector<ReadableLayer>& layers) {
    layers.push_back({"wind-east", Core::tr("Wind, eastward"), "m/s",
                      Core::tr("The wind that is blowing, towards the east, without gusts."), [](Survey& survey) {
                          return channelsOf(
                              windComponent(survey, survey.wind().relative.east, survey.wind().flat.speed));
                      }});
    layers.push_back({"wind-north", Core::tr("Wind, northward"), "m/s",
                      Core::tr("The wind that is blowing, towards the north, without gusts."), [](Survey& survey) {
                          return channelsOf(
                              windComponent(survey, survey.wind().relative.south, -survey.wind().flat.speed));
                      }});
    layers.push_back({"saturation", Core::tr("Sand saturation"), "",
                      Core::tr("The sand that the wind carries, as a share of what it could on flat sand."),
                      [](Survey& survey) { return channelsOf(airOf(survey).saturation); }, shares});
    layers.push_back({"humidity", Core::tr("Air humidity"), "", Core::tr("From 0 to 1, downwind of water and springs."),
                      [](Survey& survey) { return channelsOf(airOf(survey).humidity); }, shares});
    layers.push_back({"flow", Core::tr("Flow map"), "",
                      Core::tr("The wind in red and green, around 0.5. The ends are twice its speed over flat land."),
                      flowOf, shares});
    layers.push_back({"air", Core::tr("Wind texture"), "",
                      Core::tr("Four channels: the bearing that the wind blows from over 360°, its speed over 64 m/s, "
                               "its saturation and its humidity."),
                      [](Survey& survey) {
                          Air air = airOf(survey);
                          return channelsOf(std::move(air.bearing), std::move(air.speed), std::move(air.saturation),
                                            std::move(air.humidity));
                      },
                      shares});
}

void addShadingLayers(std::vector<ReadableLayer>& layers) {
    layers.push_back({"normals", Core::tr("Normals"), "",
                      Core::tr("Red is east and blue is up. Green is north, or south if it is down."),
                      [](Survey& survey) { return normalsOf(slopeRowsOf(survey.height(), survey.map), survey.green); },
                      shares});
    layers.push_back(
        {"slope", Core::tr("Slope"), "°", Core::tr("The steepness of the ground."), slopeAnglesOf, ValueRange{0, 90}});
    int index = 0;
    for (const Choice& material : materials())
        layers.push_back({"weight-" + material.key, Core::tr("Weight: %1").arg(material.label), "",
                          Core::tr("The share of the ground that is this material. The six add up to 1."),
                          std::bind_front(weightOf, index++), shares});
    layers.push_back({"occlusion", Core::tr("Ambient occlusion"), "",
                      Core::tr("The share of the sky's light that reaches the ground."),
                      [](Survey& survey) { return channelsOf(skylightOn(survey.height(), survey.map)); }, shares});
    layers.push_back({"colour", Core::tr("Colour"), "",
                      Core::tr("The ground's own colour in sRGB, with no light or shade."), colourOf, shares});
    layers.push_back({"ripples", Core::tr("Ripples"), "",
                      Core::tr("Normals of 2 m of rippled sand, square to the drift, that tile."), ripplesOf, shares,
                      false, GridSize{1024, 1024}});
}

std::vector<ReadableLayer> makeReadableLayers() {
    std::vector<ReadableLayer> layers{{"height", Core::tr("Height"), "m", Core::tr("The bedrock with the sand on it."),
                                       [](Survey& survey) { return rowsOf(survey.height()); }}};
    for (const LayerInfo& info : storedLayers())
        layers.push_back({info.key, info.label, info.unit, info.help,
                          [&info](Survey& survey) { return rowsOf(survey.layer(info.layer)); },
                          info.inMetres() ? std::nullopt : std::optional(info.limits), true});
    for (const EarthworkType& type : earthworkTypes())
        layers.push_back(
            {maskKeyOf(type.kind), Core::tr("Mask: %1").arg(type.label), "",
             Core::tr("1 on the paths of this kind, without their shoulders and banks."),
             [kind = type.kind](Survey& survey) { return channelsOf(maskOf(survey.desert, kind, survey.size)); },
             shares});
    layers.push_back({"tracks", Core::tr("Tracks"), "",
                      Core::tr("The depth of tracks in the sand, where 1 is 5 cm or more."),
                      [](Survey& survey) {
                          return channelsOf(mapped([](float depth) { return std::clamp(20 * depth, 0.0F, 1.0F); },
                                                   imprintOf(survey.desert, survey.layer(Layer::Sand))));
                      },
                      shares});
    addShadingLayers(layers);
    addWindLayers(layers);
    return layers;
}

} // namespace

const std::vector<ReadableLayer>& readableLayers() {
    static const std::vector<ReadableLayer> layers = makeReadableLayers();
    return layers;
}

QString maskKeyOf(EarthworkKind kind) {
    return "mask-" + typeOf(kind).key;
}

const ReadableLayer& findReadableLayer(const QString& key) {
    return findByKey(readableLayers(), key, Core::tr("layer"));
}

const LayerInfo& findStoredLayer(const QString& key) {
    if (!findReadableLayer(key).stored)
        throw UsageError(Core::tr("The layer \"%1\" is worked out from the others, so nothing can be put in it. For "
                                  "terrain, use \"bedrock\".")
                             .arg(key));
    return findByKey(storedLayers(), key, Core::tr("layer"));
}

} // namespace khamsin
