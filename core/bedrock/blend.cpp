#include "core/bedrock/blend.h"

#include "core/desert/masking.h"
#include "core/grid/per_sample.h"
#include "core/support/text.h"

namespace khamsin {

Parameter blendParameter() {
    return choiceParameter("mode", Core::tr("Mode"),
                           Core::tr("Add the shape to the rock, replace the rock with it, or keep the lower or the "
                                    "higher of the two."),
                           {{"add", Core::tr("Add")},
                            {"replace", Core::tr("Replace")},
                            {"min", Core::tr("Min")},
                            {"max", Core::tr("Max")}});
}

void blendIntoRock(Desert& desert, Grid shape, double base, double height, Blend mode) {
    const auto blended = [mode, low = float(base), scale = float(height)](float rock, float value) {
        const float made = low + scale * value;
        return mode == Blend::Add   ? rock + made
               : mode == Blend::Min ? std::min(rock, made)
               : mode == Blend::Max ? std::max(rock, made)
                                    : made;
    };
    setEach(shape, blended, desert.layer(Layer::Bedrock), shape);
    replaceThroughMask(desert, Layer::Bedrock, std::move(shape));
}

} // namespace khamsin
