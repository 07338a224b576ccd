#include "core/bedrock/terraces.h"

#include "core/bedrock/beds.h"
#include "core/desert/masking.h"
#include "core/grid/per_sample.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

struct TerraceOptions {
    int levels = 8;
    double variation = 0.5;
    double steepness = 0.7;
    int seed = 1;
};

void cutTerraces(Desert& desert, const TerraceOptions& options, ToolRun& run) {
    const Grid& rock = desert.layer(Layer::Bedrock);
    const ValueRange range = rangeOf(rock);
    const double rise = (double(range.max) - range.min) / (options.levels - 1);
    if (rise == 0) {
        run.notes << Core::tr("The rock is flat, so there was nothing to terrace.");
        return;
    }
    const auto stepped = [&, beds = Beds(options.variation, options.seed)](float height) mutable {
        const Beds::Place place = beds.placeOf((height - range.min) / rise);
        return height +
               float(rise) * place.thickness * (benchAndCliff(place.share, float(options.steepness)) - place.share);
    };
    Grid result = mapped(stepped, rock);
    checkIn(run.progress, 0.9);
    replaceThroughMask(desert, Layer::Bedrock, std::move(result));
}

} // namespace

Tool terracesTool() {
    using Kind = Parameter::Kind;
    ParameterTable<TerraceOptions> table;
    table.add(&TerraceOptions::levels, {"levels", Core::tr("Levels"), "", Kind::Integer, 2, 100,
                                        Core::tr("How many benches there are, from the lowest rock to the highest.")});
    table.add(&TerraceOptions::variation, {"variation", Core::tr("Variation"), "", Kind::Linear, 0, 1,
                                           Core::tr("How much the steps differ in height.")});
    table.add(&TerraceOptions::steepness,
              {"steepness", Core::tr("Steepness"), "", Kind::Linear, 0, 1,
               Core::tr("At 1 the benches are level, and the steps between them nearly sheer.")});
    table.add(&TerraceOptions::seed, seedParameter());
    return Tool{"terraces", Core::tr("Terraces"), Core::tr("Cuts slopes into benches and steps."), {Layer::Bedrock}}
        .running(cutTerraces, table);
}

} // namespace khamsin
