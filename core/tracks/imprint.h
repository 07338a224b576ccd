#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// The earliest that a track may have been born and still be there.
double bornSince(const Desert& desert);

/// The share of its depth that a track has at this time. A hole fills in within a minute.
float freshnessOf(const Track& track, double seconds, std::optional<double> lifetime);

/// A part of the map, at any resolution.
struct Window {
    Point corner; ///< Where the first sample lies.
    Point spacing;
    GridSize size;
};

/// How far the tracks lower each sample, in metres. Where they are finer than the samples, it is their mean over each.
Grid imprintOf(std::span<const Track> tracks, const Window& window, double seconds, std::optional<double> lifetime);

/// That of all a desert's tracks, over its map, and nowhere deeper than `sand`.
Grid imprintOf(const Desert& desert, const Grid& sand);

} // namespace khamsin
