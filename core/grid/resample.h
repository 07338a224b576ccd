#pragma once

#include "core/grid/grid.h"

namespace khamsin {

/// The same ground at another size: bilinear when enlarging, and averaged when reducing.
Grid resample(const Grid& source, GridSize size, Edges edges);

/// The size of a grid over the same ground whose cells are at most `factor` times as large.
GridSize coarserSize(GridSize size, double factor, Edges edges);

/// As resample(), but with no creases when enlarging, at the price of some overshoot at a step.
Grid resampleSmoothly(const Grid& source, GridSize size, Edges edges);

/// A Gaussian blur, `sigma` samples wide, that costs no more for being wide.
Grid blurred(const Grid& source, double sigma, Edges edges);

} // namespace khamsin
