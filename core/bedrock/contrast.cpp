#include "core/bedrock/contrast.h"

#include "core/desert/masking.h"
#include "core/grid/per_sample.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

enum class Mode { Adjust, Stretch };

struct ContrastOptions {
    Mode mode = Mode::Adjust;
    double brightness = 0;
    double contrast = 1;
    double lowest = 0;
    double highest = 100;
};

void adjustHeights(Desert& desert, const ContrastOptions& options, ToolRun& run) {
    const Grid& rock = desert.layer(Layer::Bedrock);
    double gain = options.contrast;
    double offset = options.brightness + (1 - gain) * sumOf(rock) / rock.size().samples();
    if (options.mode == Mode::Stretch) {
        const ValueRange range = rangeOf(rock);
        if (range.max == range.min)
            run.notes << Core::tr("The rock is flat, so there was nothing to stretch.");
        gain = range.max > range.min ? (options.highest - options.lowest) / (double(range.max) - range.min) : 0;
        offset = options.lowest - gain * range.min;
    }
    checkIn(run.progress, 0.5);
    replaceThroughMask(desert, Layer::Bedrock,
                       mapped([=](float height) { return float(offset + gain * height); }, rock));
}

} // namespace

Tool contrastTool() {
    using Kind = Parameter::Kind;
    ParameterTable<ContrastOptions> table;
    table.add(&ContrastOptions::mode,
              choiceParameter("mode", Core::tr("Mode"),
                              Core::tr("Shift and scale the heights, or stretch them to fill a range."),
                              {{"adjust", Core::tr("Adjust")}, {"stretch", Core::tr("Stretch")}}));
    table.add(&ContrastOptions::brightness, Parameter{"brightness", Core::tr("Brightness"), "m", Kind::Wide, -10000,
                                                      10000, Core::tr("Is added to every height.")}
                                                .onlyFor("mode", {"adjust"}));
    table.add(&ContrastOptions::contrast,
              Parameter{"contrast", Core::tr("Contrast"), "×", Kind::Wide, -20, 20,
                        Core::tr("Multiplies the relief about the mean height. Below 0 it turns hills into hollows.")}
                  .onlyFor("mode", {"adjust"}));
    table.add(&ContrastOptions::lowest, Parameter{"lowest", Core::tr("Lowest"), "m", Kind::Wide, -10000, 10000,
                                                  Core::tr("Where the lowest rock ends up.")}
                                            .onlyFor("mode", {"stretch"}));
    table.add(&ContrastOptions::highest, Parameter{"highest", Core::tr("Highest"), "m", Kind::Wide, -10000, 10000,
                                                   Core::tr("Where the highest rock ends up.")}
                                             .onlyFor("mode", {"stretch"}));
    return Tool{"contrast",
                Core::tr("Contrast"),
                Core::tr("Raises or lowers the rock, and scales its relief."),
                {Layer::Bedrock}}
        .running(adjustHeights, table);
}

} // namespace khamsin
