#include "core/grid/filter.h"

#include "core/grid/parallel.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/grid/filter.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class Rows>
void mixRows(const Rows& rowOfTap, int width, const Filter::Taps& taps, int y, float* HWY_RESTRICT out) {
    const hn::CappedTag<float, Grid::alignment> d;
    const int lanes = int(hn::Lanes(d));
    for (int k = 0; k < taps.count; ++k) {
        const float* row = rowOfTap(k);
        const auto weight = hn::Set(d, taps.weights[k * taps.stride + y]);
        for (int x = 0; x < width; x += lanes)
            hn::Store(hn::MulAdd(weight, hn::Load(d, row + x), k == 0 ? hn::Zero(d) : hn::Load(d, out + x)), d,
                      out + x);
    }
}

void filterAcross(const float* row, const Filter::Taps& taps, float* HWY_RESTRICT out) {
    const hn::CappedTag<float, Grid::alignment> d;
    const hn::RebindToSigned<decltype(d)> di;
    const int lanes = int(hn::Lanes(d));
    for (int x = 0; x < taps.outputs; x += lanes) {
        auto sum = hn::Zero(d);
        for (int tap = x; tap < taps.count * taps.stride; tap += taps.stride) {
            const auto values = hn::GatherIndex(d, row, hn::LoadU(di, &taps.indices[tap]));
            sum = hn::MulAdd(hn::LoadU(d, &taps.weights[tap]), values, sum);
        }
        hn::Store(sum, d, out + x);
    }
}

void filterRows(const Grid& source, const Filter::Taps& across, const Filter::Taps& down, int first, int end,
                Grid& result) {
    Grid mixed({source.width(), 1});
    if (down.outputs < 2 * source.height() - 2) {
        for (int y = first; y < end; ++y) {
            mixRows([&](int k) { return source[down.indices[k * down.stride + y]]; }, source.width(), down, y,
                    mixed[0]);
            filterAcross(mixed[0], across, result[y]);
        }
        return;
    }
    // When enlarging, the slow pass across is done once for each source row instead, into a ring of a few rows.
    const int slots = std::min(2 * down.count, source.height());
    Grid widened({result.width(), slots});
    std::vector<int> held(slots, -1);
    std::vector<const float*> rows(down.count);
    int oldest = 0;
    for (int y = first; y < end; ++y) {
        for (int k = 0; k < down.count; ++k) {
            const int row = down.indices[k * down.stride + y];
            if (std::ranges::count(held, row) == 0) {
                filterAcross(source[row], across, widened[oldest]);
                held[oldest] = row;
                oldest = (oldest + 1) % slots;
            }
            rows[k] = widened[int(std::ranges::find(held, row) - held.begin())];
        }
        mixRows([&](int k) { return rows[k]; }, result.width(), down, y, result[y]);
    }
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace khamsin {
namespace {

HWY_EXPORT(filterRows);

double sourceCellsPerCell(int from, int to, Edges edges) {
    return double(cellsSpanned(from, edges)) / cellsSpanned(to, edges);
}

/// `weight` is given a distance as a fraction of `radius`, and is 0 from 1 on.
Filter::Taps makeTaps(int from, int to, double radius, Edges edges, double (*weight)(double)) {
    const double ratio = sourceCellsPerCell(from, to, edges);
    const auto firstTap = [&](int i) { return int(std::floor(i * ratio - radius)) + 1; };
    Filter::Taps taps{to, Grid::padded(to)};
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
    forEachBand({std::max(result.width(), source.width()), end - first}, [&](int from, int to) {
        HWY_DYNAMIC_DISPATCH(filterRows)(source, across_, down_, first + from, first + to, result);
    });
}

Grid Filter::operator()(const Grid& source) const {
    Grid result;
    apply(source, result);
    return result;
}

} // namespace khamsin
#endif
