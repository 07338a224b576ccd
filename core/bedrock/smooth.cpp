#include "core/bedrock/smooth.h"

#include "core/desert/masking.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

struct DetailOptions {
    double radius = 6;
    double strength = 1;
};

/// Adds `gain` times the relief that is finer than `radius`.
void addDetail(Desert& desert, double radius, double gain, const Progress& progress) {
    const MapGeometry map = desert.map();
    const Grid& rock = desert.layer(Layer::Bedrock);
    Grid result = blurred(rock, radius / 2 / map.cell, map.edges);
    checkIn(progress, 0.8);
    setEach(
        result, [scale = float(gain)](float height, float blur) { return height + scale * (height - blur); }, rock,
        result);
    replaceThroughMask(desert, Layer::Bedrock, std::move(result));
}

void smooth(Desert& desert, const DetailOptions& options, ToolRun& run) {
    addDetail(desert, options.radius, -options.strength, run.progress);
}

void sharpen(Desert& desert, const DetailOptions& options, ToolRun& run) {
    addDetail(desert, options.radius, options.strength, run.progress);
}

ParameterTable<DetailOptions> detailTable(double strongest, const QString& strengthHelp) {
    ParameterTable<DetailOptions> table;
    table.add(&DetailOptions::radius, {"radius", Core::tr("Radius"), "m", Kind::Logarithmic, 0.01, 10000,
                                       Core::tr("Relief finer than this is the detail.")});
    table.add(&DetailOptions::strength,
              {"strength", Core::tr("Strength"), "", Kind::Linear, 0, strongest, strengthHelp});
    return table;
}

} // namespace

Tool smoothTool() {
    return Tool{"smooth", Core::tr("Smooth"), Core::tr("Takes detail out of the rock."), {Layer::Bedrock}}.running(
        smooth, detailTable(1, Core::tr("The share of the detail that is taken out.")));
}

Tool sharpenTool() {
    return Tool{"sharpen", Core::tr("Sharpen"), Core::tr("Brings out the rock's detail."), {Layer::Bedrock}}.running(
        sharpen, detailTable(5, Core::tr("How many times the detail is added again.")));
}

} // namespace khamsin
