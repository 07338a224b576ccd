// Each thread streams down a band of rows, running every kernel on a row while it is in cache. A band works out the row
// beyond each of its ends for itself, from copies, so the result does not depend on how the map is split.
#include "core/sand/sweep.h"

#include "core/grid/parallel.h"

#include <numeric>

#ifndef KHAMSIN_SAND_SWEEP_LAYOUT
#define KHAMSIN_SAND_SWEEP_LAYOUT
namespace khamsin {
namespace {

constexpr int haloReach = 2;
constexpr int haloLayers = 3;
constexpr int scratchRows = 18;
constexpr int chunk = 256; // Columns that all the kernels finish while they are in the nearest cache.

/// One row of each layer that a step changes.
struct LayerRows {
    float* sand;
    float* moving;
    float* envelope;
};

LayerRows rowsInMap(const SandBed& bed, int y) {
    return {bed.sand[y], bed.moving[y], bed.envelope[y]};
}

LayerRows rowsInHalo(SweepBand& band, int y) {
    const int slot = haloLayers * (haloReach + (y < band.first ? y - band.first : y - band.end));
    return {band.halo[slot], band.halo[slot + 1], band.halo[slot + 2]};
}

} // namespace
} // namespace khamsin
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sand/sweep.cpp"
#include <hwy/foreach_target.h>

#include "core/sand/eddy-inl.h"
#include "core/sand/exchange-inl.h"
#include "core/sand/saltation-inl.h"
#include "core/sand/shadow-inl.h"
#include "core/sand/transport-inl.h"

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {

class BandSweep {
public:
    BandSweep(const SandBed& bed, const Airflow& air, SweepBand& band) : bed_(bed), air_(air), band_(band) {}

    void run() {
        const bool open = bed_.map.edges == Edges::Open;
        const int first = open && band_.first == 0 ? 0 : band_.first - 1;
        const int last = open && band_.end == rows_ ? rows_ - 1 : band_.end;
        std::fill_n(arrivals_.thisRow, Grid::padded(width_), 0.0F);
        std::fill_n(arrivals_.northRow, Grid::padded(width_), 0.0F);
        readRow(first - 1);
        readRow(first);
        for (int y = first; y <= last; ++y) {
            readRow(y + 1);
            stepRow(y);
            if (open && y == 0)
                closeSide(departures_.northShare, departures_.southShare, width_);
            if (open && y == rows_ - 1)
                closeSide(departures_.southShare, departures_.northShare, width_);
            closeEnds(departures_, width_, bed_.map.edges);
            if (open && y >= band_.first && y < band_.end)
                countLosses(y);
            land(departures_, arrivals_, layers(y - 1).moving, width_);
        }
        if (last < band_.end)
            std::copy_n(arrivals_.northRow, width_, bed_.moving[last]);
    }

private:
    float* scratchRow() { return band_.scratch[scratchUsed_++] + Grid::alignment; }

    LayerRows layers(int y) const {
        return y >= band_.first && y < band_.end ? rowsInMap(bed_, y) : rowsInHalo(band_, y);
    }

    void countLosses(int y) {
        double& lost = band_.lost[y - band_.first] = lostAtEnds(departures_, width_);
        if (y == 0 || y == rows_ - 1)
            lost += lostAtSide(departures_, y == 0 ? departures_.northShare : departures_.southShare, width_);
    }

    /// Moves the windows on the height and the envelope one row south, to take in row `y`.
    void readRow(int y) {
        height_ = {height_.here, height_.south, height_.north};
        envelope_ = {envelope_.here, envelope_.south, envelope_.north};
        const LayerRows from = layers(y);
        const float* rock = bed_.bedrock[sampleAt(y, rows_, bed_.map.edges)];
        const Floats datum = all(bed_.datum);
        const int width = width_;
        float* height = height_.south;
        float* envelope = envelope_.south;
        for (int x = 0; x < width; x += lanes()) {
            store(hn::Add(hn::Sub(load(rock + x), datum), load(from.sand + x)), height + x);
            store(load(from.envelope + x), envelope + x);
        }
        for (float* values : {height, envelope})
            for (const int x : {-1, width})
                values[x] = values[sampleAt(x, width, bed_.map.edges)];
    }

    void stepRow(int y) {
        if (bed_.cover == nullptr) {
            stepRow(y, [&](int) { return std::pair(EvenRow{1}, EvenRow{bed_.reposeSlope * float(bed_.map.cell)}); });
            return;
        }
        const int row = sampleAt(y, rows_, bed_.map.edges);
        stepRow(y, [&](int x) {
            return std::pair(UnevenRow{bed_.cover->lift[row] + x}, UnevenRow{bed_.cover->reposeRise[row] + x});
        });
    }

    /// `coverFrom(x)` gives the lift and the rise of repose, from that column on.
    template <class CoverFrom>
    void stepRow(int y, const CoverFrom& coverFrom) {
        const Edges edges = bed_.map.edges;
        const int airRows = air_.load.height();
        const double airRow =
            double(sampleAt(y, rows_, edges)) * cellsSpanned(airRows, edges) / cellsSpanned(rows_, edges);
        const int north = int(airRow);
        const int south = sampleAt(north + 1, airRows, edges);

        const Eddies& eddies = air_.eddies;
        const LayerRows row = layers(y);
        const LayerRows coming = layers(std::min(y + 2, band_.end));
        const float* comingRock = bed_.bedrock[sampleAt(y + 2, rows_, edges)];
        const auto cell = float(bed_.map.cell);
        for (int x = 0; x < width_; x += chunk) {
            const int count = std::min(chunk, width_ - x);
            const auto blended = [&](const Grid& grid) {
                return BlendedRow{grid[north] + x, grid[south] + x, float(airRow - north)};
            };
            const Rows height = height_.from(x);
            const auto [lift, reposeRise] = coverFrom(x);
            castShadow({blended(air_.east), blended(air_.south), height.here, envelope_.from(x), row.envelope + x,
                        east_, south_, climb_},
                       count, cell);
            measureCapacity(
                {blended(air_.load), blended(air_.speedUp), height, row.envelope + x, climb_, exposure_, capacity_},
                lift, count, cell);
            for (const auto [first, end] : eddies.spansBelow(north))
                if (first < x + count && end > x)
                    stir({blended(eddies.strength), blended(eddies.top), blended(eddies.direction.east),
                          blended(eddies.direction.south), blended(air_.load), height, exposure_, capacity_, east_,
                          south_},
                         lift, std::max(first - x, 0), std::min(end - x, count), cell, bed_.datum);
            if (!air_.longestHop.empty())
                lengthenHops({blended(air_.longestHop), climb_, row.moving + x, capacity_}, count, cell);
            exchange({height, east_, south_, exposure_, capacity_, row.sand + x, row.moving + x}, count, reposeRise,
                     bed_.rampSlope * cell, 1 - bed_.creeping);
            weighRolling({height, exposure_, exposure_, capacity_}, count, cell, reposeRise, bed_.creeping,
                         {comingRock + x, coming.sand + x, coming.envelope + x, coming.moving + x});
            launch({height, east_, south_, exposure_, capacity_, row.moving + x}, departures_.from(x), count);
        }
    }

    const SandBed& bed_;
    const Airflow& air_;
    SweepBand& band_;
    const int width_ = bed_.map.size.width;
    const int rows_ = bed_.map.size.height;
    int scratchUsed_ = 0;
    Rows height_{scratchRow(), scratchRow(), scratchRow()};
    Rows envelope_{scratchRow(), scratchRow(), scratchRow()};
    float* east_ = scratchRow();
    float* south_ = scratchRow();
    float* climb_ = scratchRow();
    float* exposure_ = scratchRow();
    float* capacity_ = scratchRow();
    Departures departures_{scratchRow(), scratchRow(), scratchRow(), scratchRow(), scratchRow()};
    Arrivals arrivals_{scratchRow(), scratchRow()};
};

void sweepBand(const SandBed& bed, const Airflow& air, SweepBand& band) {
    BandSweep(bed, air, band).run();
}

} // namespace khamsin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace khamsin {
namespace {

HWY_EXPORT(sweepBand);

void prepareBand(const SandBed& bed, SweepBand& band) {
    const GridSize size = bed.map.size;
    if (band.halo.width() != size.width) {
        band.halo = Grid({size.width, 2 * haloReach * haloLayers});
        band.scratch = Grid({size.width + 2 * Grid::alignment, scratchRows});
    }
    band.lost.assign(band.end - band.first, 0);
    for (const int y : {band.first - 2, band.first - 1, band.end, band.end + 1}) {
        const LayerRows from = rowsInMap(bed, sampleAt(y, size.height, bed.map.edges));
        const LayerRows to = rowsInHalo(band, y);
        std::copy_n(from.sand, size.width, to.sand);
        std::copy_n(from.moving, size.width, to.moving);
        std::copy_n(from.envelope, size.width, to.envelope);
    }
}

} // namespace

double SandSweep::step(const SandBed& bed, const Airflow& air) {
    constexpr int fewestRowsInBand = 16;
    const int rows = bed.map.size.height;
    const int count = std::clamp(rows / fewestRowsInBand, 1, threadCount());
    bands_.resize(count);
    for (int i = 0; i < count; ++i) {
        bands_[i].first = rows * i / count;
        bands_[i].end = rows * (i + 1) / count;
        prepareBand(bed, bands_[i]);
    }
    parallelFor(count, [&](int i) { HWY_DYNAMIC_DISPATCH(sweepBand)(bed, air, bands_[i]); });
    double lost = 0;
    for (const SweepBand& band : bands_)
        lost = std::accumulate(band.lost.begin(), band.lost.end(), lost);
    return lost;
}

} // namespace khamsin
#endif
