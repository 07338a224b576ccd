#include "core/grid/filter.h"

#include "core/grid/parallel.h"

#include <array>
#include <cmath>
#include <utility>

#ifndef KHAMSIN_GRID_FILTER_ROWS
#define KHAMSIN_GRID_FILTER_ROWS
namespace khamsin {
namespace {

/// Rows are read from `source` or else made, and are written to `result` or else used.
struct Ends {
    const Grid* source = nullptr;
    const Filter::RowMaker* make = nullptr;
    Grid* result = nullptr;
    const Filter::RowUser* use = nullptr;
};

/// Keeps the last few rows that were made.
class RowRing {
public:
    RowRing(int width, int slots) : rows_({width, slots}), held_(slots, -1) {}

    template <class Make>
    const float* row(int y, const Make& make) {
        auto slot = int(std::ranges::find(held_, y) - held_.begin());
        if (slot == rows_.height()) {
            slot = std::exchange(oldest_, (oldest_ + 1) % rows_.height());
            held_[slot] = y;
            make(y, rows_[slot]);
        }
        return rows_[slot];
    }

private:
    Grid rows_;
    std::vector<int> held_;
    int oldest_ = 0;
};

} // namespace
} // namespace khamsin
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/grid/filter.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr int rowsAtOnce = 8; // As many as memory streams well.

template <int count>
void addRows(const float* const* rows, const float* weights, bool first, int width, float* HWY_RESTRICT out) {
    const hn::CappedTag<float, Grid::alignment> d;
    for (int x = 0; x < width; x += int(hn::Lanes(d))) {
        auto sum = first ? hn::Zero(d) : hn::Load(d, out + x);
        for (int k = 0; k < count; ++k)
            sum = hn::MulAdd(hn::Set(d, weights[k]), hn::Load(d, rows[k] + x), sum);
        hn::Store(sum, d, out + x);
    }
}

template <class Rows>
void filterDown(const Rows& rowAt, int width, const Filter::Taps& taps, int y, float* HWY_RESTRICT out) {
    static constexpr std::array adders{addRows<1>, addRows<2>, addRows<3>, addRows<4>,
                                       addRows<5>, addRows<6>, addRows<7>, addRows<8>};
    for (int first = 0; first < taps.count; first += rowsAtOnce) {
        const int count = std::min(rowsAtOnce, taps.count - first);
        std::array<const float*, rowsAtOnce> rows{};
        std::array<float, rowsAtOnce> weights{};
        for (int k = 0; k < count; ++k) {
            rows[k] = rowAt(taps.indices[(first + k) * taps.stride + y]);
            weights[k] = taps.weights[(first + k) * taps.stride + y];
        }
        adders[count - 1](rows.data(), weights.data(), first == 0, width, out);
    }
}

void filterAcross(const float* row, const Filter::Taps& taps, float* HWY_RESTRICT out) {
    const hn::CappedTag<float, Grid::alignment> d;
    const hn::RebindToSigned<decltype(d)> di;
    const int lanes = int(hn::Lanes(d));
    const bool reduces = taps.inputs > taps.outputs;
    for (int x = 0; x < taps.outputs; x += lanes) {
        // Away from the ends, one load holds all that a tap needs, and is much faster than a gather.
        const int lowest = taps.indices[x];
        const int highest = taps.indices[(taps.count - 1) * taps.stride + x];
        const bool inOneLoad = !reduces && x + lanes <= taps.outputs && lowest > 0 &&
                               highest - lowest == taps.count - 1 && highest + lanes <= taps.inputs;
        auto sum = hn::Zero(d);
        if (inOneLoad) {
            const auto picks = hn::IndicesFromVec(d, hn::Sub(hn::LoadU(di, &taps.indices[x]), hn::Set(di, lowest)));
            for (int k = 0; k < taps.count; ++k)
                sum = hn::MulAdd(hn::LoadU(d, &taps.weights[k * taps.stride + x]),
                                 hn::TableLookupLanes(hn::LoadU(d, row + lowest + k), picks), sum);
        } else {
            for (int tap = x; tap < taps.count * taps.stride; tap += taps.stride)
                sum = hn::MulAdd(hn::LoadU(d, &taps.weights[tap]),
                                 hn::GatherIndex(d, row, hn::LoadU(di, &taps.indices[tap])), sum);
        }
        hn::Store(sum, d, out + x);
    }
}

void filterRows(const Ends& ends, const Filter::Taps& across, const Filter::Taps& down, int first, int end) {
    const int slots = std::min(2 * std::max(down.count, 2), down.inputs);
    RowRing made(across.inputs, ends.source == nullptr ? slots : 0);
    const auto sourceRow = [&](int y) { return ends.source == nullptr ? made.row(y, *ends.make) : (*ends.source)[y]; };
    // When enlarging, the slow pass across is done once for each source row, and otherwise once for each result.
    const bool enlarges = down.outputs >= 2 * down.inputs - 2;
    RowRing widened(across.outputs, enlarges ? slots : 0);
    const auto widen = [&](int y, float* row) { filterAcross(sourceRow(y), across, row); };
    Grid mixed({across.inputs, enlarges ? 0 : 1});
    Grid spare({across.outputs, ends.result == nullptr ? 1 : 0});
    for (int y = first; y < end; ++y) {
        float* out = ends.result == nullptr ? spare[0] : (*ends.result)[y];
        if (enlarges) {
            filterDown([&](int row) { return widened.row(row, widen); }, across.outputs, down, y, out);
        } else {
            filterDown(sourceRow, across.inputs, down, y, mixed[0]);
            filterAcross(mixed[0], across, out);
        }
        if (ends.use != nullptr)
            (*ends.use)(y, out);
    }
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace khamsin {
namespace {

HWY_EXPORT(filterRows);

void filter(const Ends& ends, const Filter::Taps& across, const Filter::Taps& down, int first, int end) {
    forEachBand({std::max(across.inputs, across.outputs), end - first}, [&](int from, int to) {
        HWY_DYNAMIC_DISPATCH(filterRows)(ends, across, down, first + from, first + to);
    });
}

double sourceCellsPerCell(int from, int to, Edges edges) {
    return double(cellsSpanned(from, edges)) / cellsSpanned(to, edges);
}

/// `weight` is given a distance as a fraction of `radius`, and is 0 from 1 on.
Filter::Taps makeTaps(int from, int to, double radius, Edges edges, double (*weight)(double)) {
    const double ratio = sourceCellsPerCell(from, to, edges);
    const auto firstTap = [&](int i) { return int(std::floor(i * ratio - radius)) + 1; };
    Filter::Taps taps{from, to, Grid::padded(to)};
    for (int i = 0; i < to; ++i)
        taps.count = std::max(taps.count, int(std::ceil(i * ratio + radius)) - firstTap(i));
    taps.indices.resize(std::size_t(taps.count) * taps.stride);
    taps.weights.resize(taps.indices.size());
    for (int i = 0; i < to; ++i) {
        const auto weightOf = [&](int k) { return weight(std::abs(firstTap(i) + k - i * ratio) / radius); };
        double total = 0;
        for (int k = 0; k < taps.count; ++k)
            total += weightOf(k);
        for (int k = 0; k < taps.count; ++k) {
            taps.indices[k * taps.stride + i] = sampleAt(firstTap(i) + k, from, edges);
            taps.weights[k * taps.stride + i] = float(weightOf(k) / total);
        }
    }
    return taps;
}

} // namespace

Filter Filter::linear(GridSize from, GridSize to, Edges edges) {
    const auto tent = [&](int source, int result) {
        return makeTaps(source, result, std::max(1.0, sourceCellsPerCell(source, result, edges)), edges,
                        [](double distance) { return std::max(0.0, 1 - distance); });
    };
    return {tent(from.width, to.width), tent(from.height, to.height)};
}

Filter Filter::cubic(GridSize from, GridSize to, Edges edges) {
    const auto spline = [&](int source, int result) {
        return makeTaps(source, result, 2, edges, [](double distance) {
            const double t = 2 * distance;
            return t < 1 ? (1.5 * t - 2.5) * t * t + 1 : t < 2 ? -0.5 * (t - 1) * (t - 2) * (t - 2) : 0;
        });
    };
    return {spline(from.width, to.width), spline(from.height, to.height)};
}

Filter Filter::spline(GridSize from, GridSize to, Edges edges) {
    const auto basis = [&](int source, int result) {
        return makeTaps(source, result, 2, edges, [](double distance) {
            return std::pow(std::max(2 - 2 * distance, 0.0), 3) - 4 * std::pow(std::max(1 - 2 * distance, 0.0), 3);
        });
    };
    return {basis(from.width, to.width), basis(from.height, to.height)};
}

Filter Filter::gaussian(GridSize from, GridSize to, double sigma, Edges edges) {
    return gaussian(from, to, sigma, sigma, edges);
}

Filter Filter::gaussian(GridSize from, GridSize to, double sigmaAcross, double sigmaDown, Edges edges) {
    static constexpr double sigmasInRadius = 3;
    const auto bell = [&](int source, int result, double sigma) {
        return makeTaps(source, result, std::max(1.0, sigmasInRadius * sigma), edges, [](double distance) {
            return distance < 1 ? std::exp(-0.5 * std::pow(sigmasInRadius * distance, 2)) : 0;
        });
    };
    return {bell(from.width, to.width, sigmaAcross), bell(from.height, to.height, sigmaDown)};
}

void Filter::apply(const Grid& source, Grid& result) const {
    const GridSize size{across_.outputs, down_.outputs};
    if (result.size() != size)
        result = Grid(size);
    applyToRows(source, result, 0, size.height);
}

void Filter::applyToRows(const Grid& source, Grid& result, int first, int end) const {
    filter({.source = &source, .result = &result}, across_, down_, first, end);
}

Grid Filter::ofRows(const RowMaker& make) const {
    Grid result({across_.outputs, down_.outputs});
    filter({.make = &make, .result = &result}, across_, down_, 0, down_.outputs);
    return result;
}

void Filter::toRows(const Grid& source, const RowUser& use) const {
    filter({.source = &source, .use = &use}, across_, down_, 0, down_.outputs);
}

Grid Filter::operator()(const Grid& source) const {
    Grid result;
    apply(source, result);
    return result;
}

} // namespace khamsin
#endif
