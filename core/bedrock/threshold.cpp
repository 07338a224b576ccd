#include "core/bedrock/threshold.h"

#include "core/desert/masking.h"
#include "core/grid/per_sample.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

struct ThresholdOptions {
    double floor = -10000;
    double ceiling = 10000;
    double rounding = 0;
};

/// The higher of the two, with the corner between them rounded over `rounding` either side.
float roundedMax(float a, float b, float rounding) {
    const float near = std::max(rounding - std::abs(a - b), 0.0F);
    return std::max(a, b) + near * near / (4 * rounding + 1e-20F);
}

void clipHeights(Desert& desert, const ThresholdOptions& options, ToolRun& run) {
    if (options.floor > options.ceiling)
        run.notes << Core::tr("The floor is above the ceiling, so the rock is level at the ceiling.");
    const auto clipped = [floor = float(options.floor), ceiling = float(options.ceiling),
                          rounding = float(options.rounding)](float height) {
        return -roundedMax(-roundedMax(height, floor, rounding), -ceiling, rounding);
    };
    Grid rock = mapped(clipped, desert.layer(Layer::Bedrock));
    checkIn(run.progress, 0.7);
    replaceThroughMask(desert, Layer::Bedrock, std::move(rock));
}

ParameterValues suggestLimits(const MapGeometry& /*map*/, ValueRange heights) {
    const auto atShare = [&](float share) {
        return std::clamp(std::round(10 * double(std::lerp(heights.min, heights.max, share))) / 10, -10000.0, 10000.0);
    };
    return {{"floor", atShare(0.2F)}, {"ceiling", atShare(0.8F)}};
}

} // namespace

Tool thresholdTool() {
    using Kind = Parameter::Kind;
    ParameterTable<ThresholdOptions> table;
    table.add(&ThresholdOptions::floor, {"floor", Core::tr("Floor"), "m", Kind::Wide, -10000, 10000,
                                         Core::tr("Lower rock is filled to this height.")});
    table.add(&ThresholdOptions::ceiling, {"ceiling", Core::tr("Ceiling"), "m", Kind::Wide, -10000, 10000,
                                           Core::tr("Higher rock is cut to this height.")});
    table.add(&ThresholdOptions::rounding,
              {"rounding", Core::tr("Rounding"), "m", Kind::Wide, 0, 1000,
               Core::tr("The height over which a slope bends into the floor or the ceiling.")});
    return Tool{"threshold",
                Core::tr("Threshold"),
                Core::tr("Fills hollows to a floor, and cuts peaks to a ceiling."),
                {Layer::Bedrock},
                suggestLimits}
        .running(clipHeights, table);
}

} // namespace khamsin
