#include "core/simulation/scales.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/drift.h"
#include "core/sand/flux_law.h"
#include "core/sand/model.h"
#include "core/sand/modes.h"
#include "core/settings/number_text.h"
#include "core/support/durations.h"
#include "core/support/text.h"
#include "core/wind/prevailing.h"

namespace khamsin {
namespace {

/// Near the ground.
double flatFlux(const Settings& settings) {
    return driftOf(strongestWinds(settings), settings.sand).flux * (1 - TransportModes(settings.sand).flying);
}

/// In the unit of sand.abrasion. Wear follows the flux, so a step wears as much in any wind.
double fastestAbrasion(double cell) {
    return model::mostWear * cell / secondsPerStep({}, cell) * secondsInAYear;
}

/// To three figures.
QString rough(double number) {
    return QString("%L1").arg(roundedTo(3, number));
}

} // namespace

bool sandBlows(const Settings& settings) {
    return flatFlux(settings) > 0;
}

double secondsPerStep(const Settings& settings, double cell) {
    constexpr double slidingSpeed = 0.2; // Of an avalanche, in m/s: all that moves in a calm.
    return sandBlows(settings) ? model::flux * cell * cell / flatFlux(settings) : model::speed * cell / slidingSpeed;
}

double relativePace(const Settings& settings) {
    return sandBlows(settings) ? flatFlux(settings) / flatFlux({}) : 1;
}

double wearPerStep(const Settings& settings, double cell) {
    return std::min(settings.sand.abrasion, fastestAbrasion(cell)) / fastestAbrasion(cell) * model::mostWear * cell;
}

double ridersOf(const Settings& settings, double cell) {
    return settings.dunes.size >= model::smallestCarrier * cell ? settings.dunes.riders : 0;
}

double smallestDuneSize(double cell) {
    return model::smallestDune * cell;
}

Grid duneCells(const Desert& desert, GridSize size) {
    const Grid& scale = desert.layer(Layer::DuneScale);
    const auto unscaled = float(desert.settings().dunes.size / desert.map().cell);
    return mapped([=](float times) { return std::max(times * unscaled, model::smallestDune); },
                  scale.empty() ? Grid(size, 1) : resample(scale, size, desert.map().edges));
}

QStringList warningsAbout(const Desert& desert) {
    const Settings& settings = desert.settings();
    const double cell = desert.map().cell;
    QStringList warnings;
    if (!sandBlows(settings))
        warnings << Core::tr("The wind is too weak to move sand: it takes more than %L1 m/s.")
                        .arg(FluxLaw(settings.sand).threshold(), 0, 'f', 2);
    if (settings.dunes.size < smallestDuneSize(cell))
        warnings << Core::tr(
                        "Cells of %1 m are too coarse for dunes %2 m apart, so they grow to %3 m. Dunes that small "
                        "need cells of %4 m or less, which the Resample tool can make.")
                        .arg(rough(cell), rough(settings.dunes.size), rough(smallestDuneSize(cell)),
                             rough(settings.dunes.size / smallestDuneSize(1)));
    if (settings.dunes.riders > 0 && ridersOf(settings, cell) == 0)
        warnings << Core::tr("No small dunes ride on these: on cells of %1 m, that takes dunes at least %2 m apart.")
                        .arg(rough(cell), rough(model::smallestCarrier * cell));
    if (settings.sand.abrasion > fastestAbrasion(cell))
        warnings << Core::tr("On cells of %1 m, rock wears no faster than %2 m a year.")
                        .arg(rough(cell), rough(fastestAbrasion(cell)));
    const double hop = longestHop(settings.sand, std::ranges::max(strongestWinds(settings), {}, &Wind::speed).speed);
    if (hop > std::max(settings.dunes.size, smallestDuneSize(cell)) / 4)
        warnings << Core::tr(
                        "Grains hop up to %1 m, which is too far to build dunes of this size. Lower the launch factor.")
                        .arg(rough(hop));
    return warnings;
}

} // namespace khamsin
