// Each thread streams down a band of rows, and keeps in cache the few that a step reads. A band works out the row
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

#include "core/sand/row_step-inl.h"

HWY_BEFORE_NAMESPACE();
namespace khamsin::HWY_NAMESPACE {

class BandSweep {
public:
    BandSweep(const SandBed& bed, const Airflow& air, SweepBand& band) : bed_(bed), air_(air), band_(band) {}

    void run() {
        const bool open = edges_ == Edges::Open;
        const int first = open && band_.first == 0 ? 0 : band_.first - 1;
        const int last = open && band_.end == rows_ ? rows_ - 1 : band_.end;
        for (float* values :
             {departures_.west, departures_.stay, departures_.east, arrivals_.thisRow, arrivals_.northRow})
            std::fill_n(values - 1, Grid::padded(width_) + 2, 0.0F);
        for (int y = first - 1; y <= first + 1; ++y) {
            const RowReader reader = readerOf(y);
            for (int x = 0; x < width_; x += lanes())
                reader.read(x);
            closeWindow(y);
        }
        for (int y = first; y <= last; ++y) {
            step(y);
            closeWindow(y + 2);
            if (open && y == 0)
                closeSide(departures_.northShare, departures_.southShare, width_);
            if (open && y == rows_ - 1)
                closeSide(departures_.southShare, departures_.northShare, width_);
            closeEnds(departures_, width_, edges_);
            if (open && y >= band_.first && y < band_.end)
                countLosses(y);
        }
        for (int x = 0; x < width_; x += lanes())
            land(departures_, arrivals_, bed_.moving[last - 1], x);
        if (last < band_.end)
            std::copy_n(arrivals_.northRow, width_, bed_.moving[last]);
    }

private:
    /// Rows beyond the halo are only asked for to keep the loop the same, and so any will do.
    LayerRows layers(int y) const {
        return y >= band_.first && y < band_.end
                   ? rowsInMap(bed_, y)
                   : rowsInHalo(band_, std::clamp(y, band_.first - haloReach, band_.end + haloReach - 1));
    }

    const float* rock(int y) const { return bed_.bedrock[sampleAt(y, rows_, edges_)]; }

    RowReader readerOf(int y) const {
        return {rock(y), layers(y).sand, layers(y).envelope, scratch_.height(y), bed_.datum};
    }

    void closeWindow(int y) {
        for (float* values : {scratch_.height(y), Scratch::envelopeBeside(scratch_.height(y))})
            for (const int x : {-1, width_})
                values[x] = values[sampleAt(x, width_, edges_)];
    }

    void countLosses(int y) {
        double& lost = band_.lost[y - band_.first] = lostAtEnds(departures_, width_);
        if (y == 0 || y == rows_ - 1)
            lost += lostAtSide(departures_, y == 0 ? departures_.northShare : departures_.southShare, width_);
    }

    AirRows airAt(int y) const {
        const int airRows = air_.load.height();
        const double airRow = double(y) * cellsSpanned(airRows, edges_) / cellsSpanned(rows_, edges_);
        const int north = int(airRow);
        const auto rowOf = [&](const Grid& grid) { return grid.empty() ? nullptr : grid[north]; };
        // The air has a row for every four of the map's, so its four grids take turns at being asked for.
        const Grid& inTurn = *std::array{&air_.east, &air_.south, &air_.load, &air_.speedUp}[y % 4];
        const Eddies& eddies = air_.eddies;
        return {.blend = {air_.load[sampleAt(north + 1, airRows, edges_)] - air_.load[north], float(airRow - north)},
                .east = rowOf(air_.east),
                .south = rowOf(air_.south),
                .load = rowOf(air_.load),
                .speedUp = rowOf(air_.speedUp),
                .longestHop = rowOf(air_.longestHop),
                .eddyStrength = rowOf(eddies.strength),
                .eddyTop = rowOf(eddies.top),
                .eddyEast = rowOf(eddies.direction.east),
                .eddySouth = rowOf(eddies.direction.south),
                .eddies = eddies.spansBelow(north),
                .upcoming = inTurn[sampleAt(north + 2, airRows, edges_)]};
    }

    void step(int y) {
        const int inMap = sampleAt(y, rows_, edges_);
        const LayerRows here = layers(y);
        const auto cell = float(bed_.map.cell);
        const RowStep row{.width = width_,
                          .cell = cell,
                          .rampRise = bed_.rampSlope * cell,
                          .creeping = bed_.creeping,
                          .downhill = downhillTurn(bed_.creeping),
                          .scratch = scratch_,
                          .height = {scratch_.height(y - 1), scratch_.height(y), scratch_.height(y + 1)},
                          .sand = here.sand,
                          .moving = here.moving,
                          .envelope = here.envelope,
                          .completed = layers(y - 2).moving,
                          .coming = readerOf(y + 2),
                          .toNextRow = y >= band_.first && y + 3 < band_.end ? bed_.sand.stride() : 0,
                          .air = airAt(inMap)};
        if (bed_.cover == nullptr)
            stepRow(row, NoCover{bed_.reposeSlope * cell});
        else
            stepRow(row, CoverRow{bed_.cover->lift[inMap], bed_.cover->reposeRise[inMap], row.toNextRow});
    }

    const SandBed& bed_;
    const Airflow& air_;
    SweepBand& band_;
    const int width_ = bed_.map.size.width;
    const int rows_ = bed_.map.size.height;
    const Edges edges_ = bed_.map.edges;
    const Scratch scratch_{band_.scratch};
    const Departures departures_ = scratch_.departures();
    const Arrivals arrivals_ = scratch_.arrivals();
};

void sweepBand(const SandBed& bed, const Airflow& air, SweepBand& band) {
    if (band.scratch.empty())
        band.scratch = Grid(Scratch::size);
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
    if (band.halo.width() != size.width)
        band.halo = Grid({size.width, 2 * haloReach * haloLayers});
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
    // More bands than threads let a thread that is held up leave some of its work to the others.
    constexpr int rowsWorthABand = 256;
    constexpr int mostBandsAThread = 8;
    const int rows = bed.map.size.height;
    const int threads = threadCount();
    const int bandsAThread = threads == 1 ? 1 : std::clamp(rows / threads / rowsWorthABand, 1, mostBandsAThread);
    const int count = std::clamp(rows / fewestRowsInBand, 1, threads * bandsAThread);
    bands_.resize(count);
    parallelFor(count, [&](int i) {
        bands_[i].first = rows * i / count;
        bands_[i].end = rows * (i + 1) / count;
        prepareBand(bed, bands_[i]);
    });
    parallelFor(count, [&](int i) { HWY_DYNAMIC_DISPATCH(sweepBand)(bed, air, bands_[i]); });
    double lost = 0;
    for (const SweepBand& band : bands_)
        lost = std::accumulate(band.lost.begin(), band.lost.end(), lost);
    return lost;
}

} // namespace khamsin
#endif
