#include "core/simulation/coarse_copy.h"

#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/slope.h"
#include "core/sand/abrasion.h"
#include "core/sand/model.h"
#include "core/sand/plants.h"
#include "core/sand/settle.h"
#include "core/support/angles.h"

namespace khamsin {
namespace {

double meanOf(const Grid& grid) {
    return grid.empty() ? 0 : sumOf(grid) / grid.width() / grid.height();
}

/// A step stands for a time that goes as the square of the cell.
std::int64_t equivalentSteps(std::int64_t steps, double fromCell, double toCell) {
    return std::llround(double(steps) * std::pow(fromCell / toCell, 2));
}

} // namespace

void setSand(Desert& desert, Grid sand, double depth) {
    const double mean = meanOf(sand);
    const double wanted = depth - meanOf(desert.layer(Layer::MovingSand));
    if (mean <= 0 || wanted <= 0)
        return;
    const auto scaled = [scale = wanted / mean](float value) { return float(value * scale); };
    setEach(sand, scaled, sand);
    desert.evolving(Layer::Sand) = std::move(sand);
}

CoarseCopy::CoarseCopy(const Desert& fine, const MapGeometry& map, float loadShare)
    : coarse_(map.size, map.cell, fine.seed()) {
    coarse_.setSettings(fine.settings());
    coarse_.scenery.props = fine.scenery.props;
    for (const LayerInfo& info : storedLayers())
        if (!fine.layer(info.layer).empty())
            coarse_.replace(info.layer, resample(fine.layer(info.layer), map.size, map.edges));
    // Larger cells hold more sand in the air. It is lent, or thin sand would all be taken up and leave no dunes.
    const auto withLoan = [loan = float(loadShare * model::duneFieldFlux / model::speed *
                                        (map.cell - fine.map().cell))](float depth) { return depth + loan; };
    Grid& moving = coarse_.edit(Layer::MovingSand);
    // Among plants it would only settle.
    if (!plantsSpreadEverywhere(fine.settings()))
        setEach(moving, withLoan, moving);
    coarse_.clock.step = stepBefore_ = equivalentSteps(fine.clock.step, fine.map().cell, map.cell);
    sandBefore_ = coarse_.layer(Layer::Sand);
    if (fine.settings().sand.abrasion > 0)
        rockBefore_ = coarse_.layer(Layer::Bedrock);
}

void CoarseCopy::handBack(Desert& fine) const {
    const MapGeometry map = fine.map();
    const auto enlarged = [&](const Grid& grid) { return resample(grid, map.size, map.edges); };
    const Grid& coarseSand = coarse_.layer(Layer::Sand);

    if (!rockBefore_.empty()) {
        const Grid wear = mapped(std::minus<>(), rockBefore_, coarse_.layer(Layer::Bedrock));
        wearRock(fine, enlarged(wear));
    }
    Grid sand = enlarged(coarseSand);
    buryRockDetail(sand, fine.layer(Layer::Bedrock), enlarged(coarse_.layer(Layer::Bedrock)));

    const auto perChange = float(10 / coarse_.map().cell);
    const Grid change =
        mapped([=](float now, float before) { return perChange * std::abs(now - before); }, coarseSand, sandBefore_);
    const Grid moved = Filter::gaussian(change.size(), change.size(), 2, map.edges)(change);
    const auto whereMoved = [](float now, float before, float share) {
        return std::max(0.0F, before + std::min(share, 1.0F) * (now - before));
    };
    Filter::linear(moved.size(), map.size, map.edges).toRows(moved, [&](int y, float* shares) {
        setRow(sand[y], map.size.width, whereMoved, sand[y], fine.layer(Layer::Sand)[y], shares);
    });

    // Mean depths are handed back, since the two grids' samples do not stand for quite the same area.
    const double perVolume = 1 / (coarse_.map().size.samples() * coarse_.map().cell * coarse_.map().cell);
    const double before = meanDepth(fine);
    setSand(fine, std::move(sand), before + perVolume * (coarse_.clock.sandIn - coarse_.clock.sandOut));
    if (coarse_.clock.sandIn > 0 || coarse_.clock.sandOut > 0) {
        const double area = map.size.samples() * map.cell * map.cell;
        const double gained = area * (meanDepth(fine) - before);
        const double given = std::max(area * perVolume * coarse_.clock.sandIn, gained);
        fine.clock.sandIn += given;
        fine.clock.sandOut += given - gained;
    }
    for (const Layer layer : {Layer::Moisture, Layer::Vegetation}) {
        if (coarse_.layer(layer).empty())
            continue;
        // Only the change, so that what was painted keeps its outline.
        Grid& values = fine.evolving(layer);
        const Grid grown = mapped(std::minus<>(), coarse_.layer(layer), resample(values, coarseSand.size(), map.edges));
        setEach(
            values, [](float value, float by) { return std::clamp(value + by, 0.0F, 1.0F); }, values, enlarged(grown));
    }
    fine.carry().clear();
    fine.clock.step += equivalentSteps(coarse_.clock.step - stepBefore_, coarse_.map().cell, map.cell);
    fine.clock.seconds += coarse_.clock.seconds;
}

void smoothTroughs(Desert& desert) {
    const MapGeometry map = desert.map();
    constexpr double grooveWidth = 2.5; // In cells.
    const Filter blur = Filter::gaussian(map.size, map.size, grooveWidth, map.edges);
    const Grid height = desert.height();
    Grid steepness = blur(steepnessOf(height, map));
    const auto smoothed = [perSlope = 1 / slopeOf(desert.settings().sand.repose)](float depth, float surface,
                                                                                  float blurred, float steep) {
        const float gentleness = std::clamp((0.6F - perSlope * steep) / 0.2F, 0.0F, 1.0F);
        return depth + std::clamp(gentleness * (blurred - surface), -depth, depth);
    };
    Grid& sand = steepness; // Each sample is read before it is written.
    blur.toRows(height, [&](int y, float* blurred) {
        setRow(sand[y], map.size.width, smoothed, desert.layer(Layer::Sand)[y], height[y], blurred, steepness[y]);
    });
    setSand(desert, std::move(sand), meanDepth(desert));
}

} // namespace khamsin
