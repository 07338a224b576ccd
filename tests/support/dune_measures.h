#pragma once

#include "core/desert/desert.h"

namespace khamsin::test {

/// The shape of a dune field, measured only from its heights. Angles are in degrees.
struct DuneMeasures {
    double leeSlope;      ///< The steepest 2% along the wind.
    double windwardSlope; ///< The median.
    double steepestSand;  ///< The 99.9th percentile of the steepest descent.
    double gridNoise;     ///< The median height above the four neighbours, in cells.
    double crestSkew;     ///< How far the mean crest is from square to the wind.
    double straightness;  ///< 1 when all slopes face along one line, and 0 when they face every way.
    double spacing;       ///< Metres between slip faces, along the wind.
    double relief;        ///< Metres from the 1st percentile to the 99th.
};

/// Over the rows from `firstRow` to before `endRow`, or all of them.
DuneMeasures measureDunes(const Desert& desert, int firstRow = 0, int endRow = MapGeometry::maxSamples);

double reliefOf(const Grid& height);

/// The steepest descent from any sample with sand on it, in degrees.
double steepestSand(const Desert& desert);

/// On the ground and moving, in cubic metres.
double totalSand(const Desert& desert);

} // namespace khamsin::test
