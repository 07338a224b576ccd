#pragma once

#include "core/grid/geometry.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace khamsin {

/// Floats in rows, north first. Rows start on a cache line and are padded to a whole one, so that kernels work in
/// whole vectors; what the padding holds means nothing.
class Grid {
public:
    static constexpr int alignment = 16; ///< In floats.

    Grid() = default;
    explicit Grid(GridSize size, float value = 0);
    Grid(const Grid& other);
    Grid(Grid&&) noexcept = default;
    Grid& operator=(const Grid& other) { return *this = Grid(other); }
    Grid& operator=(Grid&&) noexcept = default;

    static constexpr int padded(int width) { return (width + alignment - 1) / alignment * alignment; }

    bool empty() const { return !values_; }
    GridSize size() const { return empty() ? GridSize{} : size_; }
    int width() const { return size().width; }
    int height() const { return size().height; }
    int stride() const { return stride_; }                                   ///< Floats from one row to the next.
    std::size_t bytes() const { return sizeof(float) * stride_ * height(); } ///< With the padding.

    float* operator[](int y) { return values_.get() + std::ptrdiff_t(y) * stride_; }
    const float* operator[](int y) const { return values_.get() + std::ptrdiff_t(y) * stride_; }
    std::span<float> row(int y) { return {(*this)[y], std::size_t(size_.width)}; }
    std::span<const float> row(int y) const { return {(*this)[y], std::size_t(size_.width)}; }

    /// True when the sizes and all the bits are the same.
    bool operator==(const Grid& other) const;

private:
    struct Release {
        void operator()(float* values) const;
    };

    void allocate();

    GridSize size_;
    int stride_ = 0;
    std::unique_ptr<float, Release> values_;
};

/// One to four grids of one size, as a picture has.
using Channels = std::vector<Grid>;

struct ValueRange {
    float min = 0;
    float max = 0;
};

ValueRange rangeOf(const Grid& grid);

/// The same bits at any thread count; 0 for an empty grid.
double sumOf(const Grid& grid);

/// Bilinear, at a position counted in samples.
float interpolate(const Grid& grid, double x, double y, Edges edges);

/// Bilinear, at a position in metres, in a grid of any size that covers `map`.
float valueAt(const Grid& grid, const MapGeometry& map, double east, double south);

} // namespace khamsin
