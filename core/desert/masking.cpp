#include "core/desert/masking.h"

#include "core/grid/per_sample.h"

namespace khamsin {

Grid opennessOf(const Desert& desert) {
    const Grid& frozen = desert.layer(Layer::Freeze);
    if (frozen.empty())
        return desert.layer(Layer::Mask);
    Grid open = desert.filled(Layer::Mask);
    setEach(open, [](float mask, float held) { return mask * (1 - held); }, open, frozen);
    return open;
}

void limitToMask(const Desert& desert, Layer layer, Grid& values) {
    const LayerInfo& info = infoOf(layer);
    const auto limited = [limits = info.limits](float value) { return std::clamp(value, limits.min, limits.max); };
    // A sample that the tool has not changed keeps its bits under any mask.
    const auto masked = [=](float value, float mask, float old) {
        return limited(mask == 1 ? value : old + mask * (value - old));
    };
    const Grid mask = opennessOf(desert);
    if (mask.empty())
        setEach(values, limited, values);
    else if (desert.layer(layer).empty())
        setEach(
            values, [=, old = info.defaultValue](float value, float share) { return masked(value, share, old); },
            values, mask);
    else
        setEach(values, masked, values, mask, desert.layer(layer));
}

void replaceThroughMask(Desert& desert, Layer layer, Grid values) {
    limitToMask(desert, layer, values);
    desert.replace(layer, std::move(values));
}

} // namespace khamsin
