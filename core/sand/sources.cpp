#include "core/sand/sources.h"

#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/sand/budget.h"
#include "core/sand/model.h"
#include "core/support/durations.h"
#include "core/support/easing.h"

namespace khamsin {
namespace {

bool shoresGive(const Desert& desert) {
    return desert.settings().water.shoreSand > 0 && !desert.layer(Layer::Moisture).empty();
}

} // namespace

bool hasSources(const Desert& desert) {
    return !desert.layer(Layer::SandSource).empty() || shoresGive(desert);
}

void advanceSources(Desert& desert, const Grid& humidity, double seconds) {
    const MapGeometry map = desert.map();
    const Settings& settings = desert.settings();
    // No more at once than slopes can shed before the next time; and a source that is a dune deep gives no more.
    const auto depth = float(std::min(settings.sand.sourceRate * seconds / secondsInAYear, map.cell / 2));
    const auto full = float(model::duneAspect * std::max(settings.dunes.size, model::smallestDune * map.cell));
    const auto gain = [=, shore = float(settings.water.shoreSand)](float air, float ground, float painted, float laid,
                                                                   float there) {
        const float strength = painted + shore * ease(0.5F, 0.75F, air) * (1 - ease(0.05F, 0.1F, ground));
        return std::min(strength * depth, std::max(laid + full - there, 0.0F));
    };
    const auto rowsOf = [&](Layer layer) { return RowsOrZeros(desert.layer(layer), map.size.width); };
    const RowsOrZeros moisture = rowsOf(Layer::Moisture);
    const RowsOrZeros painted = rowsOf(Layer::SandSource);
    const RowsOrZeros laid = rowsOf(Layer::StartingSand);
    const Grid dryAir({2, 2});
    const Grid& air = shoresGive(desert) ? humidity : dryAir;
    SandLedger ledger(desert);
    Filter::linear(air.size(), map.size, map.edges).toRows(air, [&](int y, float* row) {
        setRow(row, map.size.width, gain, row, moisture[y], painted[y], laid[y], desert.layer(Layer::Sand)[y]);
        ledger.addToRow(y, row);
    });
    ledger.enterInBudget();
}

} // namespace khamsin
