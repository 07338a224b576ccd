#pragma once

#include "core/grid/geometry.h"

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <vector>

namespace khamsin {

/// Floats in rows, north first. Rows start on a cache line and are padded to a whole one, so that kernels work in
/// whole vectors; what the padding holds means nothing.
class Grid {
public:
    static constexpr int alignment = 16; ///< In floats.

    Grid() = default;
    explicit Grid(GridSize size, float value = 0)
        : size_(size), stride_(padded(size.width)), values_(std::size_t(stride_) * size.height, value) {}

    static constexpr int padded(int width) { return (width + alignment - 1) / alignment * alignment; }

    bool empty() const { return values_.empty(); }
    GridSize size() const { return empty() ? GridSize{} : size_; }
    int width() const { return size().width; }
    int height() const { return size().height; }
    int stride() const { return stride_; } ///< Floats from one row to the next.

    float* operator[](int y) { return values_.data() + std::ptrdiff_t(y) * stride_; }
    const float* operator[](int y) const { return values_.data() + std::ptrdiff_t(y) * stride_; }
    std::span<float> row(int y) { return {(*this)[y], std::size_t(size_.width)}; }
    std::span<const float> row(int y) const { return {(*this)[y], std::size_t(size_.width)}; }

    /// True when the sizes and all the bits are the same.
    bool operator==(const Grid& other) const;

private:
    template <class T>
    struct LineAllocator {
        using value_type = T;
        static constexpr std::align_val_t line{alignment * sizeof(float)};

        T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), line)); }
        void deallocate(T* memory, std::size_t /*count*/) { ::operator delete(memory, line); }
        bool operator==(const LineAllocator&) const = default;
    };

    GridSize size_;
    int stride_ = 0;
    std::vector<float, LineAllocator<float>> values_;
};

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
