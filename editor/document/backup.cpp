#include "editor/document/backup.h"

#include <cstring>
#include <set>

namespace khamsin {
namespace {

constexpr int tileSide = Backup::tileSide;

using Tiles = std::map<std::pair<int, int>, Grid>;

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

/// `before` holds the samples of `region`, from its own column `left` and row `top` on.
bool isUnchanged(const Grid& before, int left, int top, const Grid& now, const Region& region) {
    for (int y = 0; y < region.size.height; ++y)
        if (std::memcmp(before[top + y] + left, now[region.top + y] + region.left, sizeof(float) * region.size.width) !=
            0)
            return false;
    return true;
}

bool isUnchanged(const Tiles& tiles, const Grid& now) {
    return std::ranges::all_of(tiles, [&](const auto& entry) {
        const auto& [corner, tile] = entry;
        return isUnchanged(tile, 0, 0, now, {corner.first, corner.second, tile.size()});
    });
}

/// The tiles of `before` that differ; or nothing if they are much of it, or there is no memory for them.
std::optional<Tiles> tilesThatDiffer(const Grid& before, const Grid& now) {
    try {
        std::vector<Region> regions;
        for (int top = 0; top < now.height(); top += tileSide)
            for (int left = 0; left < now.width(); left += tileSide)
                if (const Region tile = tileAt(left, top, now.size()); !isUnchanged(before, left, top, now, tile))
                    regions.push_back(tile);
        if (!regions.empty() && std::ssize(regions) * tileSide * tileSide >= now.size().samples() / 2)
            return std::nullopt;
        Tiles tiles;
        for (const Region& tile : regions)
            tiles[{tile.left, tile.top}] = cutOut(before, tile, Edges::Open);
        return tiles;
    } catch (const std::bad_alloc&) {
        return std::nullopt;
    }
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
    Backup full = *this;
    for (const Layer layer : layers_)
        full.kept_[layer] = {desert.epoch(layer), desert.layer(layer)};
    if (holdsSand())
        full.moment_ = {layers_.size() == layerCount ? std::optional(desert.map()) : std::nullopt, desert.clock,
                        desert.lastCarried(), desert.earthworks, desert.settings()};
    if (holdsSand() || subject_ == Tool::Subject::Objects)
        full.props_ = desert.scenery.props;
    if (holdsSand() || subject_ == Tool::Subject::Tracks)
        full.tracks_ = desert.scenery.tracks;
    // The GUI thread may be reading the rest.
    std::tie(kept_, moment_, props_, tracks_) =
        std::tuple(std::move(full.kept_), std::move(full.moment_), std::move(full.props_), std::move(full.tracks_));
}

void Backup::keepPart(Desert& desert, Layer layer, const Region& region) {
    const MapGeometry map = desert.map();
    if (layer == Layer::Sand && !tracks_ && desert.scenery.tracks.size() > 0)
        tracks_ = desert.scenery.tracks;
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
        })) {
        kept_.clear();
        if (subject_ != Tool::Subject::Tracks)
            tracks_.reset();
    }
    for (const Layer layer : layers_) {
        const auto found = kept_.find(layer);
        if (found == kept_.end() || changesInTime(layer))
            continue;
        KeptLayer& kept = found->second;
        const Grid& now = desert.layer(layer);
        if (!kept.whole || kept.whole->size() != now.size())
            continue;
        std::optional<Tiles> tiles = tilesThatDiffer(*kept.whole, now);
        if (tiles && tiles->empty()) {
            desert.epoch(layer) = kept.epoch;
            kept_.erase(found);
        } else if (tiles) {
            kept = {kept.epoch, std::nullopt, std::move(*tiles)};
        }
    }
}

std::optional<Region> Backup::exchange(Desert& desert) {
    if (spilled_)
        spilled_->readInto(bulk());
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
            for (int y = 0; y < tile.height(); ++y)
                std::swap_ranges(tile[y], tile[y] + tile.width(), values[region.top + y] + region.left);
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

Bulk Backup::bulk() {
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
    return {all, tracks_ ? &*tracks_ : nullptr};
}

bool Backup::spill(const std::shared_ptr<QTemporaryFile>& file) {
    if (!spilled_)
        spilled_ = SpilledBulk::write(file, bulk());
    return spilled_.has_value();
}

} // namespace khamsin
