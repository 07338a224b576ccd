#pragma once

#include "core/grid/spline.h"

// The heights along a line, one for each of its stations.
namespace khamsin {

using Heights = std::vector<double>;

/// The highest line under `heights` that is nowhere steeper than `grade`; with `side` −1, the lowest over them.
Heights gradedUnder(Heights heights, const std::vector<Station>& stations, double grade, double side = 1);

/// Halfway between those two, which cuts about as much as it fills.
Heights graded(const Heights& heights, const std::vector<Station>& stations, double grade);

/// A mean over `reach` metres either way, which narrows at the ends so that they stay where they are.
Heights smoothed(const Heights& heights, const std::vector<Station>& stations, double reach);

} // namespace khamsin
