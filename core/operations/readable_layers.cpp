#include "core/operations/readable_layers.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/moisture.h"
#include "core/simulation/seasons.h"
#include "core/support/text.h"
#include "core/support/unknown_name.h"
#include "core/wind/prevailing.h"

namespace khamsin {
namespace {

Grid windComponent(const Desert& desert, Grid VectorGrid::*component, float sign) {
    const MapGeometry map = desert.map();
    const WindField wind = steerWinds(desert)[Seasons(desert).windAt(desert.clock.step)];
    const auto inMetresASecond = [scale = sign * float(wind.flat.speed)](float relative) { return scale * relative; };
    return resample(mapped(inMetresASecond, wind.relative.*component), map.size, map.edges);
}

Grid humidityOf(const Desert& desert) {
    const Wind wind = prevailingWinds(desert.settings().wind)[Seasons(desert).windAt(desert.clock.step)];
    return resample(airHumidity(desert, wind.from), desert.map().size, desert.map().edges);
}

std::vector<ReadableLayer> makeReadableLayers() {
    std::vector<ReadableLayer> layers{
        {"height", Core::tr("Height"), "m", Core::tr("The bedrock with the sand on it."), false, &Desert::height}};
    for (const LayerInfo& info : storedLayers())
        layers.push_back({info.key, info.label, info.unit, info.help, true,
                          [&info](const Desert& desert) { return desert.filled(info.layer); }});
    layers.push_back({"wind-east", Core::tr("Wind, eastward"), "m/s",
                      Core::tr("The wind that is blowing, towards the east, without gusts."), false,
                      [](const Desert& desert) { return windComponent(desert, &VectorGrid::east, 1); }});
    layers.push_back({"wind-north", Core::tr("Wind, northward"), "m/s",
                      Core::tr("The wind that is blowing, towards the north, without gusts."), false,
                      [](const Desert& desert) { return windComponent(desert, &VectorGrid::south, -1); }});
    layers.push_back({"humidity", Core::tr("Air humidity"), "", Core::tr("From 0 to 1, downwind of water and springs."),
                      false, humidityOf});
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
