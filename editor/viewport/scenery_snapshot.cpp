#include "editor/viewport/scenery_snapshot.h"

#include "core/objects/sinking.h"
#include "core/tracks/imprint.h"

namespace khamsin {

SceneryPointer takeScenery(Desert& desert, const Footing& ground, const Watch& watch, const ScenerySnapshot* last) {
    Scenery& scenery = desert.scenery;
    const auto snapshot = std::make_shared<ScenerySnapshot>(
        ScenerySnapshot{scenery.seconds, desert.settings().tracks.lifetime, scenery.props});
    for (const Prop& prop : scenery.props)
        snapshot->buried.push_back(isBuried(prop, ground));
    snapshot->watch = watch;
    if (last != nullptr && last->watch == watch && last->tracksRevision == scenery.tracks.revision()) {
        snapshot->tracks = last->tracks;
    } else {
        std::vector<Track> near;
        scenery.tracks.query(watch.middle, watch.halfSide, bornSince(desert), near);
        if (last != nullptr && near == *last->tracks)
            snapshot->tracks = last->tracks;
        else
            snapshot->tracks = std::make_shared<const std::vector<Track>>(std::move(near));
    }
    snapshot->tracksRevision = scenery.tracks.revision();
    return snapshot;
}

} // namespace khamsin
