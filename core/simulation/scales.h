#pragma once

#include "core/desert/desert.h"

#include <QStringList>

// How the simulation's steps and cells stand to the user's seconds and metres.
namespace khamsin {

/// What a map's own grid decides, and a coarser copy of the map has to keep.
struct GridChoices {
    float loadShare; ///< See Dusting.
    double riders;   ///< See ridersOf().
};

/// False when the wind is too weak to move sand.
bool sandBlows(const Settings& settings);

/// A step always moves the same sand, which keeps it stable and the dunes' shape the same in any wind; the flux law
/// says how long that takes.
double secondsPerStep(const Settings& settings, double cell);

/// How many times as many steps a second to play under these settings as under the default ones, so that simulated
/// time passes at one rate and a stronger wind is seen to move dunes faster. In a calm it is 1.
double relativePace(const Settings& settings);

/// The metres that a step at full load takes off bare, level rock of hardness 0.
double wearPerStep(const Settings& settings, double cell);

/// dunes.riders, or 0 where the dunes have too few cells to carry any.
double ridersOf(const Settings& settings, double cell);

/// The smallest dunes.size, in metres, that the cell resolves. Dunes asked to be smaller grow to this.
double smallestDuneSize(double cell);

/// The size that dunes grow to, in map cells, on a grid of `size`.
Grid duneCells(const Desert& desert, GridSize size);

/// Why the dunes will not be as the user expects; empty when they will.
QStringList warningsAbout(const Desert& desert);

} // namespace khamsin
