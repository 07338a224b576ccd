#pragma once

#include "core/grid/grid.h"

#include <functional>

namespace khamsin {

/// A separable weighted mean that takes grids of one size to grids of another over the same ground. Building it works
/// out the weights, so keep it to apply it often.
class Filter {
public:
    /// Bilinear when enlarging, and a tent as wide as the new cells when reducing.
    static Filter linear(GridSize from, GridSize to, Edges edges);
    /// For enlarging with no creases (Catmull-Rom); it overshoots at a step.
    static Filter cubic(GridSize from, GridSize to, Edges edges);
    /// For enlarging noise: a cubic B-spline, which is smoother than cubic() and does not pass through the samples.
    static Filter spline(GridSize from, GridSize to, Edges edges);
    /// `sigma` is in samples of the source; the cost grows with it.
    static Filter gaussian(GridSize from, GridSize to, double sigma, Edges edges);
    static Filter gaussian(GridSize from, GridSize to, double sigmaAcross, double sigmaDown, Edges edges);

    /// Reuses the memory of `result` when it has the right size.
    void apply(const Grid& source, Grid& result) const;
    /// Sets only the rows from `first` to before `end` of a result that has the right size.
    void applyToRows(const Grid& source, Grid& result, int first, int end) const;
    Grid operator()(const Grid& source) const;

    /// These two spare the memory, and the time, of a large grid that would be read only once. Each is called on all
    /// threads; a maker may be asked for a row twice, and a user may change the row that it is given.
    using RowMaker = std::function<void(int y, float* row)>;
    using RowUser = std::function<void(int y, float* row)>;
    Grid ofRows(const RowMaker& make) const;
    void toRows(const Grid& source, const RowUser& use) const;

    /// The weights along one axis. Tap k of output i is at [k * stride + i].
    struct Taps {
        int inputs = 0;
        int outputs = 0;
        int stride = 0;
        int count = 0;
        std::vector<std::int32_t> indices{};
        std::vector<float> weights{};
    };

private:
    Filter(Taps across, Taps down) : across_(std::move(across)), down_(std::move(down)) {}

    Taps across_;
    Taps down_;
};

} // namespace khamsin
