#include "editor/document/backup.h"

#include <cstring>
#include <set>

namespace khamsin {
namespace {

constexpr int tileSide = Backup::tileSide;

Region tileAt(int left, int top, GridSize map) {
    return Region{left, top, {tileSide, tileSide}}.clipped(map);
}

/// The first samples of the tiles that hold those from `first` to before `end`.
std::set<int> tileStarts(int first, int end, int samples, Edges edges) {
    std::set<int> starts;
    for (int i = first; i < end; ++i)
        starts.insert(starts.end(), sampleAt(i, samples, edges) / tileSide * tileSide);
    return starts;
}

std::vector<Region> tilesThatDiffer(const Grid& before, const Grid& now) {
    std::vector<Region> tiles;
    for (int top = 0; top < now.height(); top += tileSide) {
        for (int left = 0; left < now.width(); left += tileSide) {
            const Region tile = tileAt(left, top, now.size());
            int y = top;
            while (y < tile.bottom() &&
                   std::memcmp(before[y] + left, now[y] + left, sizeof(float) * tile.size.width) == 0)
                ++y;
            if (y < tile.bottom())
                tiles.push_back(tile);
        }
    }
    return tiles;
}

bool isUnchanged(const std::map<std::pair<int, int>, Grid>& tiles, const Grid& now) {
    return std::ranges::all_of(tiles, [&](const auto& entry) {
        const auto& [corner, tile] = entry;
        return tile == cutOut(now, {corner.first, corner.second, tile.size()}, Edges::Open);
    });
}

} // namespace

Backup::Backup(std::vector<Layer> layers, const Settings& settings)
    : layers_(std::move(layers)), rockWears_(settings.sand.abrasion > 0) {
    if (!holdsSand())
        return;
    for (const Layer layer : allLayers())
        if (changesInTime(layer) && std::ranges::count(layers_, layer) == 0)
            layers_.push_back(layer);
}

Backup::Backup(const Tool& tool, const Settings& settings) : Backup(tool.writes, settings) {
    subject_ = tool.subject;
}

bool Backup::holdsSand() const {
    return std::ranges::any_of(layers_, [this](Layer layer) { return changesInTime(layer); });
}

void Backup::keepAll(Desert& desert) {
    // Nothing is kept unless there is memory for all of it.
    std::map<Layer, KeptLayer> kept;
    for (const Layer layer : layers_)
        kept[layer] = {desert.epoch(layer), desert.layer(layer)};
    if (holdsSand())
        moment_ = {layers_.size() == layerCount ? std::optional(desert.map()) : std::nullopt, desert.clock,
                   desert.lastCarried(), desert.earthworks, desert.settings()};
    if (holdsSand() || subject_ == Tool::Subject::Objects)
        props_ = desert.scenery.props;
    if (holdsSand() || subject_ == Tool::Subject::Tracks)
        tracks_ = desert.scenery.tracks;
    kept_ = std::move(kept);
}

void Backup::keepPart(Desert& desert, Layer layer, const Region& region) {
    const MapGeometry map = desert.map();
    KeptLayer& kept = kept_.try_emplace(layer, KeptLayer{desert.epoch(layer)}).first->second;
    if (desert.layer(layer).empty() && !kept.whole)
        kept.whole = Grid();
    if (kept.whole)
        return;
    const std::set<int> lefts = tileStarts(region.left, region.right(), map.size.width, map.edges);
    for (const int top : tileStarts(region.top, region.bottom(), map.size.height, map.edges))
        for (const int left : lefts)
            if (!kept.tiles.contains({left, top}))
                kept.tiles.emplace(std::pair(left, top),
                                   cutOut(desert.layer(layer), tileAt(left, top, map.size), Edges::Open));
}

void Backup::compact(Desert& desert) {
    if (moment_ && moment_->map && moment_->map != desert.map())
        return;
    if (!moment_ && std::ranges::all_of(kept_, [&](const auto& entry) {
            return isUnchanged(entry.second.tiles, desert.layer(entry.first)) && !entry.second.whole;
        }))
        kept_.clear();
    for (const Layer layer : layers_) {
        const auto found = kept_.find(layer);
        if (found == kept_.end() || changesInTime(layer))
            continue;
        KeptLayer& kept = found->second;
        const Grid& now = desert.layer(layer);
        if (!kept.whole || kept.whole->size() != now.size())
            continue;
        const std::vector<Region> tiles = tilesThatDiffer(*kept.whole, now);
        if (tiles.empty()) {
            desert.epoch(layer) = kept.epoch;
            kept_.erase(found);
        } else if (std::ssize(tiles) * tileSide * tileSide < now.size().samples() / 2) {
            for (const Region& tile : tiles)
                kept.tiles[{tile.left, tile.top}] = cutOut(*kept.whole, tile, Edges::Open);
            kept.whole.reset();
        }
    }
}

std::optional<Region> Backup::exchange(Desert& desert) {
    if (spilled_)
        spilled_->readInto(grids());
    spilled_.reset();
    if (moment_) {
        const Settings settings = desert.settings();
        if (moment_->map) {
            desert.setMap(std::exchange(*moment_->map, desert.map()));
            std::swap(moment_->earthworks, desert.earthworks);
        }
        if (withSettings_)
            desert.setSettings(std::exchange(moment_->settings, settings));
        std::swap(moment_->clock, desert.clock);
        std::swap(moment_->carried, desert.lastCarried());
    }
    Region changed;
    bool anywhere = props_ || tracks_;
    if (props_)
        std::swap(*props_, desert.scenery.props);
    if (tracks_)
        std::swap(*tracks_, desert.scenery.tracks);
    for (auto& [layer, kept] : kept_) {
        const std::uint64_t epoch = std::exchange(kept.epoch, desert.epoch(layer));
        if (kept.whole)
            kept.whole = desert.replace(layer, std::move(*kept.whole));
        anywhere = anywhere || kept.whole;
        for (auto& [corner, tile] : kept.tiles) {
            const Region region{corner.first, corner.second, tile.size()};
            Grid& values = desert.touchUp(layer);
            if (region.clipped(values.size()).size != region.size)
                throw std::logic_error("An undo step belongs to another map");
            pasteIn(values, std::exchange(tile, cutOut(values, region, Edges::Open)), region, Edges::Open);
            changed = changed.united(region);
        }
        desert.epoch(layer) = epoch;
    }
    return anywhere ? std::nullopt : std::optional(changed);
}

void Backup::clear() {
    kept_.clear();
    moment_.reset();
    props_.reset();
    tracks_.reset();
}

std::vector<Grid*> Backup::grids() {
    std::vector<Grid*> all;
    for (auto& [layer, kept] : kept_) {
        if (kept.whole)
            all.push_back(&*kept.whole);
        for (auto& [corner, tile] : kept.tiles)
            all.push_back(&tile);
    }
    if (moment_)
        for (auto& [name, grid] : moment_->carried.state)
            all.push_back(&grid);
    return all;
}

std::size_t Backup::bytes() {
    std::size_t sum = 0;
    for (const Grid* grid : grids())
        sum += grid->bytes();
    return sum;
}

bool Backup::spill(const std::shared_ptr<QTemporaryFile>& file) {
    if (!spilled_)
        spilled_ = SpilledGrids::write(file, grids());
    return spilled_.has_value();
}

} // namespace khamsin
