#include "core/sand/painted_supply.h"

#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/budget.h"

namespace khamsin {

void meetPaintedSupply(Desert& desert, const Grid& duneCells, double steps) {
    // A dune of one cell would take this many steps to close the gap, and the time goes as the square of its size.
    constexpr float slowness = 0.12F;
    constexpr double samplesInADune = 4;
    const MapGeometry map = desert.map();
    const ValueRange cells = rangeOf(duneCells);
    const GridSize size = coarserSize(map.size, cells.min / samplesInADune, map.edges);
    const auto reduced = [&](const Grid& grid) { return resample(grid, size, map.edges); };
    const Grid depth =
        blurred(reduced(desert.layer(Layer::Sand)), 0.6 * samplesInADune * std::sqrt(cells.max / cells.min), map.edges);
    const auto gain = [cell = float(map.cell), steps = float(steps)](float supply, float mean, float dune) {
        // Of the dune's size: a hundredth makes barchans, and a tenth a dune sea.
        const float wanted = dune * cell * (supply < 0 ? 0.05F * (1 + supply) * (1 + supply) : 0.05F + 0.06F * supply);
        const float gap = supply < 0 ? std::min(wanted - mean, 0.0F) : std::max(wanted - mean, 0.0F);
        return gap * std::min(4 * std::abs(supply), 1.0F) * std::min(steps / (slowness * dune * dune), 1.0F);
    };
    const Grid change = mapped(gain, reduced(desert.layer(Layer::SandSupply)), depth, reduced(duneCells));
    SandLedger ledger(desert);
    Filter::linear(size, map.size, map.edges).toRows(change, [&](int y, float* gains) { ledger.addToRow(y, gains); });
    ledger.enterInBudget();
}

} // namespace khamsin
