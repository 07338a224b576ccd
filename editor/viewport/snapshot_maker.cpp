#include "editor/viewport/snapshot_maker.h"

#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/simulation/air.h"
#include "core/simulation/scales.h"
#include "editor/viewport/analysis.h"
#include "editor/viewport/cover.h"
#include "editor/viewport/lighting.h"

#include <atomic>

namespace khamsin {
namespace {

constexpr int shadowReach = 48; // How far around a retouched region its shadows are followed, in samples.
constexpr int lightContext = 2; // How far around itself a sample's light depends on.

/// The samples of a grid of `size` that read from `region` of the map.
Region regionIn(GridSize size, const Region& region, const MapGeometry& map) {
    const double across = double(cellsSpanned(size.width, map.edges)) / cellsSpanned(map.size.width, map.edges);
    const double down = double(cellsSpanned(size.height, map.edges)) / cellsSpanned(map.size.height, map.edges);
    return Region{int(region.left * across),
                  int(region.top * down),
                  {int(region.size.width * across), int(region.size.height * down)}}
        .grown(3);
}

void paintAir(Snapshot& snapshot, const Desert& desert) {
    constexpr double mostCells = 128;
    const MapGeometry& map = snapshot.map;
    const GridSize size = coarserSize(map.size, std::max(map.longestSide() / map.cell / mostCells, 1.0), map.edges);
    const Air air = airOver(desert, windNow(desert, *snapshot.winds), size);
    snapshot.airSize = size;
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            for (const Grid* channel : {&air.bearing, &air.speed, &air.saturation, &air.humidity})
                snapshot.air += char(int(255.9F * (*channel)[y][x]));
}

void forEachOnBorder(GridSize size, const std::function<void(int x, int y)>& visit) {
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; x += y == 0 || y == size.height - 1 ? 1 : size.width - 1)
            visit(x, y);
}

const Grid* ifUsed(const Grid& grid) {
    return grid.empty() ? nullptr : &grid;
}

float halfShadowOf(const Snapshot& snapshot) {
    return shadowScale(snapshot.spacing().east, snapshot.sun);
}

} // namespace

SnapshotPointer SnapshotMaker::take(const Desert& desert, std::shared_ptr<const WindFields> winds, const Sun& sun,
                                    std::optional<Point> focus) {
    static std::atomic<std::uint64_t> lastSeries = 0;
    const MapGeometry map = desert.map();
    const double factor = map.longestSide() / map.cell / cellsSpanned(maxSide_, map.edges);
    const GridSize reduced = coarserSize(map.size, std::max(factor, 1.0), map.edges);
    const GridSize size{std::min(reduced.width, maxSide_), std::min(reduced.height, maxSide_)};

    ground_.update(desert);
    Grid sand = resample(ground_.sand(), size, map.edges);
    Grid height = resample(ground_.rock(), size, map.edges);
    setEach(height, std::plus<>(), height, sand);
    const ValueRange heights = rangeOf(height);
    shadow_ = sunShadow(height, map, sun);
    paving_ = ground_.paving().empty() ? Grid() : resample(ground_.paving(), size, map.edges);

    decltype(Snapshot::factors) factors;
    for (const LayerInfo& info : storedLayers()) {
        const Layer layer = info.layer;
        if (info.inMetres() || desert.layer(layer).empty())
            continue;
        const bool same = std::exchange(revisions_[layer], desert.revision(layer)) == desert.revision(layer) && last_ &&
                          last_->map == map && last_->factors.contains(layer) && !evolves(layer);
        factors[layer] =
            same ? last_->factors.at(layer) : std::make_shared<Grid>(resample(desert.layer(layer), size, map.edges));
    }
    const auto snapshot = std::make_shared<Snapshot>(Snapshot{map,
                                                              desert.settings(),
                                                              desert.clock,
                                                              std::move(winds),
                                                              std::move(height),
                                                              std::move(sand),
                                                              heights,
                                                              {},
                                                              warningsAbout(desert),
                                                              std::move(factors)});
    snapshot->series = ++lastSeries;
    snapshot->sun = sun;
    snapshot->surface = packSurface(snapshot->height, snapshot->sand, shadow_, map, halfShadowOf(*snapshot), map.cell);
    snapshot->ambienceSize =
        coarserSize(size, std::max(std::max(size.width, size.height) / (maxSide_ / 8.0), 4.0), map.edges);
    roughHeight_ = resample(snapshot->height, snapshot->ambienceSize, map.edges);
    roughSand_ = resample(snapshot->sand, snapshot->ambienceSize, map.edges);
    derive(*snapshot, desert, 0, size.height);
    paintAir(*snapshot, desert);
    if (const int side = maxSide_ * 3 / 4; size != map.size)
        snapshot->closeUpSize = {std::min(side, map.size.width), std::min(side, map.size.height)};
    if (focus)
        addCloseUp(*snapshot, desert, *focus);
    last_ = snapshot;
    return last_;
}

void SnapshotMaker::derive(Snapshot& snapshot, const Desert& desert, int first, int end) {
    packCover(snapshot.cover, snapshot.height,
              {snapshot.settings.water.level, snapshot.factor(Layer::Vegetation), snapshot.factor(Layer::Moisture),
               snapshot.factor(Layer::Springs), ifUsed(paving_)},
              first, end);
    snapshot.ambience = packAmbience(roughHeight_, roughSand_, snapshot.map, snapshot.sun, halfShadowOf(snapshot));
    snapshot.lowestRock = std::numeric_limits<float>::max();
    forEachOnBorder(snapshot.height.size(), [&](int x, int y) {
        snapshot.lowestRock = std::min(snapshot.lowestRock, snapshot.height[y][x] - snapshot.sand[y][x]);
    });
    snapshot.relief.update(snapshot.height, first, end);
    snapshot.earthworks = desert.earthworks;
    snapshot.analysis = analysis_;
    snapshot.measured = measure(analysis_, snapshot, desert);
}

void SnapshotMaker::addCloseUp(Snapshot& snapshot, const Desert& desert, Point focus) const {
    const MapGeometry& map = snapshot.map;
    const GridSize size = snapshot.closeUpSize;
    if (size.samples() == 0)
        return;
    const auto start = [&](double metres, int side, int samples) {
        return int(std::clamp(metres / map.cell - side / 2.0, 0.0, double(samples - side)));
    };
    const Region region{start(focus.east, size.width, map.size.width), start(focus.south, size.height, map.size.height),
                        size};
    const auto part = [&](const Grid& whole) { return whole.empty() ? Grid() : cutOut(whole, region, map.edges); };
    const Grid sand = part(ground_.sand());
    Grid height = part(ground_.rock());
    setEach(height, std::plus<>(), height, sand);

    // Shadows fall in from outside, as the whole map's have it at the border.
    Grid casters = height;
    forEachOnBorder(size, [&](int x, int y) {
        casters[y][x] = valueAt(shadow_, map, (region.left + x) * map.cell, (region.top + y) * map.cell);
    });
    const MapGeometry patch{size, map.cell};
    QByteArray surface =
        packSurface(height, sand, sunShadow(casters, patch, snapshot.sun), patch, halfShadowOf(snapshot), map.cell);

    const std::array layers{part(desert.layer(Layer::Vegetation)), part(desert.layer(Layer::Moisture)),
                            part(desert.layer(Layer::Springs)), part(ground_.paving())};
    QByteArray cover;
    packCover(
        cover, height,
        {snapshot.settings.water.level, ifUsed(layers[0]), ifUsed(layers[1]), ifUsed(layers[2]), ifUsed(layers[3])}, 0,
        size.height);
    snapshot.closeUp =
        std::make_shared<CloseUp>(CloseUp{region, std::move(height), std::move(surface), std::move(cover)});
}

SnapshotPointer SnapshotMaker::sharpen(const Desert& desert, Point focus) {
    ground_.update(desert);
    const auto snapshot = std::make_shared<Snapshot>(*last_);
    addCloseUp(*snapshot, desert, focus);
    last_ = snapshot;
    return last_;
}

SnapshotPointer SnapshotMaker::retouch(const Desert& desert, const Region& changed) {
    const MapGeometry map = desert.map();
    const GridSize size = last_->height.size();
    const Region region = regionIn(size, ground_.update(desert, changed), map);
    const GridSize context = region.grown(shadowReach + lightContext).size;
    const bool sameLayers = std::ranges::all_of(storedLayers(), [&](const LayerInfo& info) {
        return info.inMetres() || desert.layer(info.layer).empty() != last_->factors.contains(info.layer);
    });
    if (!sameLayers || paving_.empty() != ground_.paving().empty() || map != last_->map || context.width > size.width ||
        context.height > size.height)
        return take(desert, last_->winds, last_->sun);

    const auto snapshot = std::make_shared<Snapshot>(*last_);
    snapshot->closeUp.reset();
    const Filter reduce = Filter::linear(map.size, size, map.edges);
    const Region rows = map.edges == Edges::Open ? region.clipped(size) : region;
    const auto forEachChangedRow = [&](const auto& work) {
        forEachRow({size.width, rows.size.height},
                   [&](int i) { work(sampleAt(rows.top + i, size.height, map.edges)); });
    };
    forEachChangedRow([&](int y) {
        reduce.applyToRows(ground_.sand(), snapshot->sand, y, y + 1);
        reduce.applyToRows(ground_.rock(), snapshot->height, y, y + 1);
        std::ranges::transform(snapshot->height.row(y), snapshot->sand.row(y), snapshot->height[y], std::plus<>());
        if (!paving_.empty())
            reduce.applyToRows(ground_.paving(), paving_, y, y + 1);
    });
    for (auto& [key, shown] : snapshot->factors) {
        const Layer layer = key;
        if (std::exchange(revisions_[layer], desert.revision(layer)) == desert.revision(layer))
            continue;
        const auto values = std::make_shared<Grid>(*shown);
        forEachChangedRow([&](int y) { reduce.applyToRows(desert.layer(layer), *values, y, y + 1); });
        shown = values;
    }
    const Filter roughen = Filter::linear(size, roughHeight_.size(), map.edges);
    const Region rough = regionIn(roughHeight_.size(), rows, {size, 1, map.edges});
    for (int i = rough.top; i < rough.bottom(); ++i) {
        const int y = sampleAt(i, roughHeight_.height(), map.edges);
        roughen.applyToRows(snapshot->height, roughHeight_, y, y + 1);
        roughen.applyToRows(snapshot->sand, roughSand_, y, y + 1);
    }
    derive(*snapshot, desert, rows.top, rows.bottom());
    relight(*snapshot, map.edges == Edges::Open ? region.grown(shadowReach).clipped(size) : region.grown(shadowReach));
    last_ = snapshot;
    return last_;
}

void SnapshotMaker::relight(Snapshot& snapshot, const Region& region) {
    const Edges edges = snapshot.map.edges;
    const GridSize size = snapshot.height.size();
    const Region context = region.grown(lightContext);
    const MapGeometry patch{context.size, snapshot.spacing().east};
    const Grid height = cutOut(snapshot.height, context, edges);

    // The old shadow stays in the margin, and so still falls in from outside.
    const Region inner{lightContext, lightContext, region.size};
    Grid casters = cutOut(shadow_, context, edges);
    pasteIn(casters, cutOut(height, inner, Edges::Open), inner, Edges::Open);
    const Grid shadow = sunShadow(casters, patch, snapshot.sun);
    pasteIn(shadow_, cutOut(shadow, inner, Edges::Open), region, edges);

    const QByteArray lit = packSurface(height, cutOut(snapshot.sand, context, edges), shadow, patch,
                                       halfShadowOf(snapshot), snapshot.map.cell);
    const auto* from = reinterpret_cast<const std::uint32_t*>(lit.constData());
    auto* to = reinterpret_cast<std::uint32_t*>(snapshot.surface.data());
    for (int y = 0; y < region.size.height; ++y)
        for (int x = 0; x < region.size.width; ++x)
            to[sampleAt(region.top + y, size.height, edges) * size.width +
               sampleAt(region.left + x, size.width, edges)] =
                from[(y + lightContext) * context.size.width + x + lightContext];

    const ValueRange heights = rangeOf(height);
    snapshot.heights = {std::min(snapshot.heights.min, heights.min), std::max(snapshot.heights.max, heights.max)};
    snapshot.retouched = snapshot.retouched.united(region);
}

} // namespace khamsin
