#include "core/surface/survey.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/simulation/air.h"
#include "core/tracks/imprint.h"

namespace khamsin {

const Grid& Survey::layer(Layer which) {
    const Grid& stored = desert.layer(which);
    if (stored.size() == size)
        return stored;
    if (layers_.contains(which))
        return layers_[which];
    if (which == Layer::Bedrock || which == Layer::Sand) {
        RockAndSand ground = resizeGround(desert, size, resizing_);
        layers_[Layer::Bedrock] = std::move(ground.rock);
        layers_[Layer::Sand] = std::move(ground.sand);
    } else {
        layers_[which] = stored.empty() ? Grid(size, infoOf(which).defaultValue) : resample(stored, size, map.edges);
    }
    return layers_[which];
}

const Grid& Survey::height() {
    if (height_.empty()) {
        height_ = mapped(std::plus<>(), layer(Layer::Bedrock), layer(Layer::Sand));
        if (baked)
            setEach(height_, std::minus<>(), height_, imprintOf(desert, layer(Layer::Sand)));
    }
    return height_;
}

const WindField& Survey::wind() {
    if (!wind_)
        wind_ = windNow(desert, steerWinds(desert));
    return *wind_;
}

} // namespace khamsin
