#pragma once

#include "core/desert/footing.h"

namespace khamsin {

/// The square of ground whose tracks the view can show.
struct Watch {
    Point middle;
    double halfSide = 0;

    bool operator==(const Watch&) const = default;
};

/// What the view needs of the objects and tracks at one moment. They change far more often than the ground does.
struct ScenerySnapshot {
    double seconds = 0; ///< On the scenery's clock.
    std::optional<double> lifetime{};
    Props props{};
    std::vector<bool> buried{}; ///< Of each of those.
    Watch watch{};
    /// Those in the watched square. It is the same pointer for as long as they are the same.
    std::shared_ptr<const std::vector<Track>> tracks = std::make_shared<std::vector<Track>>();
    std::uint64_t tracksRevision = 0;
};

using SceneryPointer = std::shared_ptr<const ScenerySnapshot>;

/// `last`, which may be null, is reused where it can be. Old tracks that it comes across are removed.
SceneryPointer takeScenery(Desert& desert, const Footing& ground, const Watch& watch, const ScenerySnapshot* last);

} // namespace khamsin
