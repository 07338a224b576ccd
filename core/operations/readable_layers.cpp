#include "core/operations/readable_layers.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/simulation/air.h"
#include "core/support/text.h"
#include "core/support/unknown_name.h"

namespace khamsin {
namespace {

Channels only(Grid values) {
    Channels channels;
    channels.push_back(std::move(values));
    return channels;
}

Channels windComponent(const Desert& desert, Grid VectorGrid::*component, float sign) {
    const MapGeometry map = desert.map();
    const WindField wind = windNow(desert, steerWinds(desert));
    const auto inMetresASecond = [scale = sign * float(wind.flat.speed)](float relative) { return scale * relative; };
    return only(resample(mapped(inMetresASecond, wind.relative.*component), map.size, map.edges));
}

Air airOf(const Desert& desert) {
    return airOver(desert, windNow(desert, steerWinds(desert)), desert.map().size);
}

std::vector<ReadableLayer> makeReadableLayers() {
    std::vector<ReadableLayer> layers{{"height", Core::tr("Height"), "m", Core::tr("The bedrock with the sand on it."),
                                       false, [](const Desert& desert) { return only(desert.height()); }}};
    for (const LayerInfo& info : storedLayers())
        layers.push_back({info.key, info.label, info.unit, info.help, true,
                          [&info](const Desert& desert) { return only(desert.filled(info.layer)); }});
    layers.push_back({"wind-east", Core::tr("Wind, eastward"), "m/s",
                      Core::tr("The wind that is blowing, towards the east, without gusts."), false,
                      [](const Desert& desert) { return windComponent(desert, &VectorGrid::east, 1); }});
    layers.push_back({"wind-north", Core::tr("Wind, northward"), "m/s",
                      Core::tr("The wind that is blowing, towards the north, without gusts."), false,
                      [](const Desert& desert) { return windComponent(desert, &VectorGrid::south, -1); }});
    layers.push_back({"saturation", Core::tr("Sand saturation"), "",
                      Core::tr("The sand that the wind carries, as a share of what it could on flat sand."), false,
                      [](const Desert& desert) { return only(airOf(desert).saturation); }});
    layers.push_back({"humidity", Core::tr("Air humidity"), "", Core::tr("From 0 to 1, downwind of water and springs."),
                      false, [](const Desert& desert) { return only(airOf(desert).humidity); }});
    layers.push_back({"air", Core::tr("Wind texture"), "",
                      Core::tr("Four channels: the bearing that the wind blows from over 360°, its speed over 64 m/s, "
                               "its saturation and its humidity."),
                      false, [](const Desert& desert) {
                          const Air air = airOf(desert);
                          return Channels{air.bearing, air.speed, air.saturation, air.humidity};
                      }});
    return layers;
}

} // namespace

const std::vector<ReadableLayer>& readableLayers() {
    static const std::vector<ReadableLayer> layers = makeReadableLayers();
    return layers;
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
