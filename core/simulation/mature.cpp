// Halving the cells of a dune quarters both the samples and the steps that it needs. So dunes are grown on the coarsest
// grid that resolves them, and each finer grid takes over the change and sharpens the brinks.
#include "core/simulation/mature.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/drift.h"
#include "core/sand/painted_supply.h"
#include "core/sand/plants.h"
#include "core/simulation/coarse_copy.h"
#include "core/simulation/freezer.h"
#include "core/simulation/scales.h"
#include "core/simulation/simulation.h"
#include "core/support/error.h"
#include "core/support/random.h"
#include "core/support/text.h"
#include "core/wind/prevailing.h"

#include <cmath>
#include <optional>

namespace khamsin {
namespace {

constexpr double workingDuneCells = 30;
constexpr double growingSteps = 1600; // For dunes of workingDuneCells.
// Dunes grow arms where the winds cancel, and where plants hold them back, and rock grows tails. A coarser grid would
// lose those.
constexpr double workingArmCells = 120;
constexpr std::int64_t armSteps = 5000;
constexpr int sharpeningSteps = 240;
// On the map's own grid a step costs the most. It needs the fewest where the grid before has been sharpened too.
constexpr int onlySharpeningSteps = 160;
constexpr int lastSharpeningSteps = 80;
constexpr int finishingSteps = 12;
// Dunes close in on their size slowly, so they are aimed past it and stopped early.
constexpr double overshoot = 1.22;

struct Stage {
    MapGeometry map;
    std::int64_t steps = 0;
};

/// The next grid on which to grow dunes of `size` metres and at least `cells`, if one is worth having and can exist.
std::optional<MapGeometry> coarserGrid(const MapGeometry& map, double size, double cells) {
    constexpr double leastUsefulFactor = 1.15;
    const double factor = std::min(2.0, size / map.cell / cells);
    if (factor < leastUsefulFactor)
        return std::nullopt;
    const GridSize samples = coarserSize(map.size, factor, map.edges);
    const double cell = map.longestSide() / cellsSpanned(std::max(samples.width, samples.height), map.edges);
    if (cell > MapGeometry::maxCell || std::min(samples.width, samples.height) < MapGeometry::minSamples)
        return std::nullopt;
    return MapGeometry{samples, cell, map.edges};
}

std::int64_t stepsToGrow(double cells) {
    constexpr double mostCells = 128; // Reached only on a map too narrow to coarsen.
    return std::llround(growingSteps * std::pow(std::clamp(cells, workingDuneCells, mostCells) / workingDuneCells, 2));
}

bool growsArms(const Settings& settings) {
    const Rose winds = strongestWinds(settings);
    return (winds.size() > 2 && driftOf(winds, settings.sand).steadiness < 0.2) || plantsSpreadEverywhere(settings) ||
           settings.sand.abrasion > 0;
}

/// From the map's own grid to the coarsest.
std::vector<Stage> planStages(const Desert& desert) {
    MapGeometry map = desert.map();
    const ValueRange cells = rangeOf(duneCells(desert, coarserSize(map.size, WindField::coarseness, map.edges)));
    const double largest = std::min(cells.max * map.cell, map.longestSide() / 2);
    const double smallest = std::min(cells.min * map.cell, largest);
    const double rider = smallest * ridersOf(desert.settings(), map.cell);

    const bool arms = growsArms(desert.settings());
    const double working = arms ? workingArmCells : workingDuneCells;
    std::vector<Stage> stages;
    while (const std::optional<MapGeometry> coarser = coarserGrid(map, largest, working)) {
        // Dunes that the next grid is too coarse for have to be grown on this one.
        const double unresolved = smallestDuneSize(coarser->cell);
        double growing = smallest < 0.9 * unresolved ? unresolved : 0;
        if (growing == 0 && rider > 0 && rider < unresolved)
            growing = stages.empty() ? rider : unresolved;
        const int sharpening = !stages.empty()                           ? sharpeningSteps
                               : coarserGrid(*coarser, largest, working) ? lastSharpeningSteps
                                                                         : onlySharpeningSteps;
        stages.push_back({map, growing > 0 ? stepsToGrow(growing / map.cell) : sharpening});
        map = *coarser;
    }
    stages.push_back({map, arms ? armSteps : stepsToGrow(largest / map.cell)});
    return stages;
}

/// A perfectly flat sheet would stay flat.
void roughen(Desert& desert) {
    Grid sand = desert.layer(Layer::Sand);
    const auto roughness = float(0.3 * desert.map().cell);
    forEachRow(sand.size(), [&](int y) {
        for (int x = 0; x < sand.width(); ++x)
            sand[y][x] += std::min(sand[y][x], roughness) * (randomUnit({desert.seed(), y, x}) - 0.5F);
    });
    setSand(desert, std::move(sand), meanDepth(desert));
}

class Grower {
public:
    Grower(const Desert& desert, const Progress& progress)
        : stages_(planStages(desert)),
          choices_{isSupplied(desert) ? 1 : Dusting(desert).loadShare(desert, carriedLoadShare(desert)),
                   ridersOf(desert.settings(), desert.map().cell)},
          progress_(progress) {
        for (const Stage& stage : stages_)
            totalWork_ += double(stage.steps) * samplesOf(stage.map);
    }

    bool grow(Desert& desert, std::size_t stage) {
        const std::int64_t steps = stages_[stage].steps;
        Freezer freezer(desert);
        const auto aroundTheFrozen = [&](const std::function<void()>& change) {
            freezer.hold(desert);
            change();
            freezer.restore(desert, Layer::Sand);
        };
        if (stage + 1 == stages_.size()) {
            aroundTheFrozen([&] { roughen(desert); });
            Simulation simulation(desert, choices_);
            return run(simulation, stage, steps);
        }
        {
            CoarseCopy coarse(desert, stages_[stage + 1].map, choices_.loadShare);
            Settings ambitious = desert.settings();
            ambitious.dunes.size *= stage + 2 == stages_.size() && !growsArms(ambitious) ? overshoot : 1;
            coarse.desert().setSettings(ambitious);
            if (!grow(coarse.desert(), stage + 1))
                return false;
            aroundTheFrozen([&] { coarse.handBack(desert); });
        }
        Simulation simulation(desert, choices_);
        if (!run(simulation, stage, steps - finishingSteps))
            return false;
        aroundTheFrozen([&] { smoothTroughs(desert); });
        return run(simulation, stage, finishingSteps);
    }

private:
    static double samplesOf(const MapGeometry& map) { return double(map.size.width) * map.size.height; }

    bool run(Simulation& simulation, std::size_t stage, std::int64_t steps) {
        const double before = workDone_;
        const double work = double(steps) * samplesOf(stages_[stage].map);
        workDone_ += work;
        return simulation.run(steps, [&](double done) { return progress_((before + done * work) / totalWork_); });
    }

    std::vector<Stage> stages_;
    GridChoices choices_;
    const Progress& progress_;
    double totalWork_ = 0;
    double workDone_ = 0;
};

} // namespace

bool growDunes(Desert& desert, const Progress& progress) {
    if (!sandBlows(desert.settings()))
        throw Error(warningsAbout(desert).first());
    const Grid& supply = desert.layer(Layer::SandSupply);
    if (meanDepth(desert) == 0 && (supply.empty() || rangeOf(supply).max <= 0))
        throw Error(Core::tr("There is no sand to grow dunes from. Lay some with the sand tool first."));
    if (!supply.empty()) {
        Freezer freezer(desert);
        freezer.hold(desert);
        meetPaintedSupply(
            desert, duneCells(desert, coarserSize(supply.size(), WindField::coarseness, desert.map().edges)), 1e9);
        freezer.restore(desert, Layer::Sand);
    }
    return Grower(desert, progress).grow(desert, 0);
}

} // namespace khamsin
