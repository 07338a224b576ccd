#include "core/painting/brush.h"

#include "core/settings/number_text.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

ParameterTable<Brush> makeBrushTable() {
    Parameter layer = choiceParameter("layer", Core::tr("Layer"), Core::tr("What the brush paints."), {});
    for (const LayerInfo& info : storedLayers())
        layer.choices.push_back({info.key, info.label});
    ParameterTable<Brush> table;
    table.add(&Brush::layer, layer);
    table.add(&Brush::action, choiceParameter("action", Core::tr("Action"),
                                              Core::tr("Add to the layer, take from it, smooth it, level it to where "
                                                       "the stroke starts, roughen it, or stamp a heightmap on it. "
                                                       "Steering turns the wind along the stroke, whatever the layer."),
                                              {{"raise", Core::tr("Raise")},
                                               {"lower", Core::tr("Lower")},
                                               {"smooth", Core::tr("Smooth")},
                                               {"flatten", Core::tr("Flatten")},
                                               {"noise", Core::tr("Noise")},
                                               {"stamp", Core::tr("Stamp")},
                                               {"steer", Core::tr("Steer the wind")}}));
    table.add(
        &Brush::size,
        {"size", Core::tr("Size"), "m", Kind::Logarithmic, 0.1, 100000,
         Core::tr("The brush's diameter, or a stamp's longer side. On a wrapping map it is no wider than the map.")});
    table.add(&Brush::strength, Parameter{"strength", Core::tr("Strength"), "", Kind::Linear, 0, 1,
                                          Core::tr("At 1, a dab raises the ground by a 25th of the brush's size. There "
                                                   "are eight dabs to a brush's width.")}
                                    .onlyFor("action", {"raise", "lower", "smooth", "flatten", "noise", "steer"}));
    table.add(&Brush::falloff, {"falloff", Core::tr("Falloff"), "", Kind::Linear, 0, 1,
                                Core::tr("How much of the brush fades out: 0 is a hard edge.")});
    table.add(&Brush::grain, Parameter{"grain", Core::tr("Grain"), "m", Kind::Logarithmic, 0.1, 10000,
                                       Core::tr("The width of the noise's largest bumps.")}
                                 .onlyFor("action", {"noise"}));
    table.add(&Brush::seed, seedParameter().onlyFor("action", {"noise"}));
    table.add(&Brush::file, textParameter(Kind::File, "file", Core::tr("Heightmap"),
                                          Core::tr("The stamp: any file that can be imported."))
                                .onlyFor("action", {"stamp"}));
    table.add(&Brush::height, Parameter{"height", Core::tr("Height"), "m", Kind::Wide, -10000, 10000,
                                        Core::tr("What the stamp's highest point adds; its lowest adds nothing.")}
                                  .onlyFor("action", {"stamp"}));
    table.add(&Brush::angle, Parameter{"angle", Core::tr("Turn"), "°", Kind::Linear, -180, 180,
                                       Core::tr("How far the stamp is turned clockwise.")}
                                 .onlyFor("action", {"stamp"}));
    table.add(
        &Brush::path,
        textParameter(
            Kind::Points, "path", Core::tr("Path"),
            Core::tr("The stroke. A point that repeats is one more dab, and a stamp is put down at each point.")));
    return table;
}

void paint(Desert& desert, const Brush& brush, ToolRun& run) {
    if (brush.path.empty())
        throw UsageError(Core::tr("The brush needs a path, such as path=\"100,100;200,150\"."));
    Stroke stroke(brush);
    struct Kept {
        Layer layer;
        Grid values;
        std::uint64_t epoch;
    };
    std::vector<Kept> before;
    for (const Layer layer : Stroke::layersOf(brush))
        before.push_back({layer, desert.layer(layer), desert.epoch(layer)});
    bool touched = false;
    try {
        for (std::size_t i = 0; i < brush.path.size(); ++i) {
            stroke.extend(desert, brush.path[i], [&](Layer, const Region&) {
                checkIn(run.progress, double(i) / double(brush.path.size()));
                touched = true;
            });
        }
    } catch (...) {
        for (Kept& kept : before) {
            desert.replace(kept.layer, std::move(kept.values));
            desert.epoch(kept.layer) = kept.epoch;
        }
        throw;
    }
    if (!touched)
        run.notes << Core::tr("The stroke lies off the map, so nothing was changed.");
}

ParameterValues suggestSize(const MapGeometry& map, ValueRange /*heights*/) {
    const double size = std::clamp(roundedTo(1, map.longestSide() / 10), 1.0, 10000.0);
    return {{"size", size}, {"grain", size / 5}};
}

} // namespace

const ParameterTable<Brush>& brushTable() {
    static const ParameterTable<Brush> table = makeBrushTable();
    return table;
}

Tool brushTool() {
    return Tool{"brush", Core::tr("Brush"), Core::tr("Paints a stroke on any layer."), allLayers(), suggestSize}
        .running(paint, brushTable());
}

} // namespace khamsin
