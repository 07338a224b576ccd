#pragma once

#include "core/desert/tool.h"
#include "core/grid/region.h"
#include "editor/document/spill_file.h"

namespace khamsin {

/// What some layers held on the other side of an edit: all of each, or only some tiles. Its contents are for the worker
/// thread alone. Whatever throws has changed nothing.
class Backup {
public:
    static constexpr int tileSide = 64;

    /// `layers` are those that keepAll() copies. With one that evolves come all the others that do, which under
    /// `settings` may include the rock.
    Backup(std::vector<Layer> layers, const Settings& settings);
    /// For all that the tool writes.
    Backup(const Tool& tool, const Settings& settings);

    /// It holds sand that the wind moves, so going back to it means going back in time.
    bool holdsSand() const;

    /// Copies all its layers; with sand, also the clock, the carried state, the objects and the tracks; and with every
    /// layer, the map and its paths.
    void keepAll(Desert& desert);
    /// Makes keepAll() copy the settings as well.
    void keepSettingsToo() { withSettings_ = true; }
    bool holdsSettings() const { return withSettings_; }
    /// Copies those tiles under `region` that it does not have yet; with sand, also the tracks, which it may bury.
    void keepPart(Desert& desert, Layer layer, const Region& region);
    /// Lets go of what the edit has not changed; but not of sand, which may yet blow. It does not throw.
    void compact(Desert& desert);
    /// Trades contents with the desert, so undoing and redoing are the same, and neither loses anything. Returns the
    /// samples that have changed, or nothing if any may have. It takes no memory, unless it has been spilled.
    std::optional<Region> exchange(Desert& desert);

    bool empty() const { return kept_.empty() && !props_ && !tracks_; }
    void clear();
    /// In memory.
    std::size_t bytes() { return bulk().bytes(); }
    /// Moves the contents to `file` until they are next exchanged. False if they cannot be written.
    bool spill(const std::shared_ptr<QTemporaryFile>& file);

private:
    struct KeptLayer {
        std::uint64_t epoch;
        std::optional<Grid> whole{};
        std::map<std::pair<int, int>, Grid> tiles{}; // By the column and row of their first sample.
    };

    struct Moment {
        std::optional<MapGeometry> map;
        Clock clock;
        Carried carried;
        Earthworks earthworks; // With the map.
        Settings settings;
    };

    bool changesInTime(Layer layer) const { return evolves(layer) || (rockWears_ && layer == Layer::Bedrock); }
    Bulk bulk();

    std::vector<Layer> layers_;
    bool rockWears_;
    bool withSettings_ = false;
    Tool::Subject subject_ = Tool::Subject::Layers;
    std::optional<Props> props_;
    std::optional<Tracks> tracks_;
    std::map<Layer, KeptLayer> kept_;
    std::optional<Moment> moment_;
    std::optional<SpilledBulk> spilled_;
};

} // namespace khamsin
