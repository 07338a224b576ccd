#pragma once

#include "core/grid/filter.h"
#include "core/wind/wind_field.h"

namespace khamsin {

/// Where one wind turns back before cliffs, and curls in behind obstacles. The grids are as the sweep reads them, and
/// empty if there are no such places.
class Eddies {
public:
    /// `rock` is on the wind's grid, which `widen` takes to the map's width.
    Eddies(const Grid& rock, const WindField& wind, double significantHeight, const Filter& widen);

    struct Span {
        int first; ///< A multiple of Grid::alignment.
        int end;
    };

    /// The columns that have eddies, between this row and the next.
    std::span<const Span> spansBelow(int row) const { return spans_.empty() ? std::span<const Span>() : spans_[row]; }

    Grid strength; ///< From 0 to 1.
    VectorGrid direction;
    Grid top; ///< The height over which sand is out of the eddy.

private:
    void findSpans(Edges edges);

    std::vector<std::vector<Span>> spans_;
};

} // namespace khamsin
