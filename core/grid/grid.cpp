#include "core/grid/grid.h"

#include "core/grid/per_sample.h"
#include "core/grid/row_source.h"
#include "core/support/memory.h"

#include <atomic>
#include <cmath>
#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace khamsin {
namespace {

constexpr std::align_val_t cacheLine{Grid::alignment * sizeof(float)};

/// How far into its memory a grid starts. Large blocks all begin at the same place in a page, and the same sample of
/// each would then compete for one set of the cache.
std::size_t offsetFor(std::size_t bytes) {
    constexpr std::size_t large = 1 << 16;
    constexpr std::size_t linesInAPage = 64;
    constexpr std::size_t linesApart = 11;
    static std::atomic<std::size_t> made = 0;
    return std::size_t(cacheLine) * (1 + (bytes < large ? 0 : linesApart * made++ % linesInAPage));
}

/// Faulting a large grid in by small pages takes longer than most tools do.
void adviseLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t largePage = 2 << 20;
    if (std::align(largePage, largePage, memory, bytes) != nullptr)
        madvise(memory, bytes / largePage * largePage, MADV_HUGEPAGE);
#endif
}

} // namespace

Grid::Grid(GridSize size, float value) : size_(size) {
    allocate();
    forEachBand(this->size(), [&](int first, int end) { std::fill((*this)[first], (*this)[end], value); });
}

Grid::Grid(const Grid& other) : size_(other.size()) {
    allocate();
    forEachBand(size(), [&](int first, int end) { std::copy(other[first], other[end], (*this)[first]); });
}

void Grid::allocate() {
    stride_ = padded(size_.width);
    const std::size_t count = sizeof(float) * stride_ * size_.height;
    if (count == 0)
        return;
    requireMemory(count);
    const std::size_t offset = offsetFor(count);
    auto* values = static_cast<std::byte*>(::operator new(offset + count, cacheLine)) + offset;
    std::memcpy(values - sizeof offset, &offset, sizeof offset);
    values_.reset(reinterpret_cast<float*>(values));
    adviseLargePages(values, count);
}

void Grid::Release::operator()(float* values) const {
    auto* bytes = reinterpret_cast<std::byte*>(values);
    std::size_t offset = 0;
    std::memcpy(&offset, bytes - sizeof offset, sizeof offset);
    ::operator delete(bytes - offset, cacheLine);
}

bool Grid::operator==(const Grid& other) const {
    if (size() != other.size())
        return false;
    for (int y = 0; y < height(); ++y)
        if (std::memcmp(row(y).data(), other.row(y).data(), row(y).size_bytes()) != 0)
            return false;
    return true;
}

ValueRange rangeOf(const Grid& grid) {
    return grid.empty() ? ValueRange() : rowsOf(grid).range();
}

double sumOf(const Grid& grid) {
    return sumEach(std::identity(), grid);
}

float interpolate(const Grid& grid, double x, double y, Edges edges) {
    const int left = static_cast<int>(std::floor(x));
    const int top = static_cast<int>(std::floor(y));
    const auto alongRow = [&](int row) {
        const float* values = grid[sampleAt(row, grid.height(), edges)];
        const float west = values[sampleAt(left, grid.width(), edges)];
        return west + float(x - left) * (values[sampleAt(left + 1, grid.width(), edges)] - west);
    };
    const float north = alongRow(top);
    return north + float(y - top) * (alongRow(top + 1) - north);
}

float valueAt(const Grid& grid, const MapGeometry& map, double east, double south) {
    return interpolate(grid, east / map.widthMetres() * cellsSpanned(grid.width(), map.edges),
                       south / map.heightMetres() * cellsSpanned(grid.height(), map.edges), map.edges);
}

} // namespace khamsin
