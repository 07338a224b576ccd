#include "core/painting/mask.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/slope.h"
#include "core/support/angles.h"
#include "core/support/easing.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

enum class Action { Height, Slope, Invert, Blur, Clear };
enum class Combine { Replace, Add, Subtract, Intersect };

struct MaskOptions {
    Action action = Action::Height;
    Combine combine = Combine::Replace;
    double lowest = 0;
    double highest = 100000;
    double heightFeather = 2;
    double gentlest = 25;
    double steepest = 90;
    double slopeFeather = 4;
    double radius = 10;
};

/// 1 from `low` to `high`, and 0 from `feather` beyond them.
Grid inRange(const Grid& values, double low, double high, double feather) {
    const auto share = [from = float(std::min(low, high)), to = float(std::max(low, high)),
                        soft = float(feather + 1e-20)](float value) {
        return 1 - ease(0.0F, soft, std::max(from - value, value - to));
    };
    return mapped(share, values);
}

Grid selection(const Desert& desert, const MaskOptions& options) {
    const Grid& rock = desert.layer(Layer::Bedrock);
    if (options.action == Action::Height)
        return inRange(rock, options.lowest, options.highest, options.heightFeather);
    Grid angles = steepnessOf(rock, desert.map());
    setEach(angles, [](float slope) { return float(degrees(1)) * std::atan(slope); }, angles);
    return inRange(angles, options.gentlest, options.steepest, options.slopeFeather);
}

void changeMask(Desert& desert, const MaskOptions& options, ToolRun& run) {
    if (options.action == Action::Clear) {
        desert.replace(Layer::Mask, {});
        return;
    }
    Grid mask = desert.filled(Layer::Mask);
    if (options.action == Action::Invert) {
        setEach(mask, [](float share) { return 1 - share; }, mask);
    } else if (options.action == Action::Blur) {
        // Rounding must not leave open ground slightly masked.
        setEach(
            mask, [](float share) { return std::clamp(1.00001F * share, 0.0F, 1.0F); },
            blurred(mask, options.radius / 2 / desert.map().cell, desert.map().edges));
    } else {
        const bool first = desert.layer(Layer::Mask).empty();
        const auto combined = [combine = first && options.combine == Combine::Add ? Combine::Replace : options.combine](
                                  float old, float chosen) {
            return combine == Combine::Add         ? std::max(old, chosen)
                   : combine == Combine::Subtract  ? std::min(old, 1 - chosen)
                   : combine == Combine::Intersect ? std::min(old, chosen)
                                                   : chosen;
        };
        setEach(mask, combined, mask, selection(desert, options));
    }
    checkIn(run.progress, 1);
    if (rangeOf(mask).max == 0)
        run.notes << Core::tr("The mask now protects the whole map.");
    desert.replace(Layer::Mask, std::move(mask));
}

ParameterValues suggestHeights(const MapGeometry& /*map*/, ValueRange heights) {
    return {{"lowest", std::clamp(std::round((double(heights.min) + heights.max) / 2), -100000.0, 100000.0)}};
}

} // namespace

Tool maskTool() {
    using Kind = Parameter::Kind;
    ParameterTable<MaskOptions> table;
    const auto add = [&](auto field, const Parameter& parameter, const QStringList& actions) {
        table.add(field, parameter.onlyFor("action", actions));
    };
    table.add(
        &MaskOptions::action,
        choiceParameter(
            "action", Core::tr("Action"),
            Core::tr("Open the mask where the rock's height or slope is in a range; or invert, blur or clear it."),
            {{"height", Core::tr("By height")},
             {"slope", Core::tr("By slope")},
             {"invert", Core::tr("Invert")},
             {"blur", Core::tr("Blur")},
             {"clear", Core::tr("Clear")}}));
    add(&MaskOptions::combine,
        choiceParameter("combine", Core::tr("Combine"),
                        Core::tr("How the range is put together with the mask that there is."),
                        {{"replace", Core::tr("Replace")},
                         {"add", Core::tr("Add")},
                         {"subtract", Core::tr("Subtract")},
                         {"intersect", Core::tr("Intersect")}}),
        {"height", "slope"});
    add(&MaskOptions::lowest,
        {"lowest", Core::tr("Lowest"), "m", Kind::Wide, -100000, 100000, Core::tr("The lowest rock that is open.")},
        {"height"});
    add(&MaskOptions::highest,
        {"highest", Core::tr("Highest"), "m", Kind::Wide, -100000, 100000, Core::tr("The highest rock that is open.")},
        {"height"});
    add(&MaskOptions::heightFeather,
        {"height-feather", Core::tr("Feather"), "m", Kind::Wide, 0, 10000,
         Core::tr("How far beyond those heights the mask fades out.")},
        {"height"});
    add(&MaskOptions::gentlest,
        {"gentlest", Core::tr("Gentlest"), "°", Kind::Linear, 0, 90, Core::tr("The gentlest slope that is open.")},
        {"slope"});
    add(&MaskOptions::steepest,
        {"steepest", Core::tr("Steepest"), "°", Kind::Linear, 0, 90, Core::tr("The steepest slope that is open.")},
        {"slope"});
    add(&MaskOptions::slopeFeather,
        {"slope-feather", Core::tr("Feather"), "°", Kind::Linear, 0, 45,
         Core::tr("How far beyond those slopes the mask fades out.")},
        {"slope"});
    add(&MaskOptions::radius,
        {"radius", Core::tr("Radius"), "m", Kind::Logarithmic, 0.01, 10000, Core::tr("How far the blur reaches.")},
        {"blur"});
    return Tool{"mask",
                Core::tr("Mask"),
                Core::tr("Chooses where the other tools and the brushes act."),
                {Layer::Mask},
                suggestHeights}
        .running(changeMask, table);
}

} // namespace khamsin
