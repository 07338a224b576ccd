#include "core/operations/presets.h"
#include "core/simulation/motion.h"
#include "core/support/random.h"
#include "core/tracks/marking.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

namespace khamsin::test {
namespace {

Footing footingOf(const Desert& desert) {
    return {desert.map(), desert.layer(Layer::Bedrock), desert.layer(Layer::Sand)};
}

/// Dunes of 1024², with 2,000 objects and 200,000 tracks spread over them.
Desert furnished(const char* shape) {
    static const Desert dunes = grown("erg", GridSize{1024, 1024});
    Desert desert = dunes;
    applyEdit(desert, {"scatter", {{"shape", shape}, {"count", 2000}}});
    for (int i = 0; i < 200000; ++i)
        leaveTrack(desert, footingOf(desert),
                   usualTrack(TrackKind::Hoof, Point{randomUnit({i, 0}), randomUnit({i, 1})} * 1023, 0));
    return desert;
}

/// With `woken`, every object is looked at in every tick, as while the dunes play.
void tick(benchmark::State& state, const char* shape, bool woken) {
    Desert desert = furnished(shape);
    const WindFields winds = steerWinds(desert);
    Motion motion;
    while (state.KeepRunning()) {
        if (woken)
            motion.wake();
        motion.tick(desert, footingOf(desert), &winds.front(), Motion::longestTick);
    }
    state.counters["tracks_MB"] = double(desert.scenery.tracks.bytes()) / 1e6;
}
BENCHMARK_CAPTURE(tick, allRolling, "tumbleweed", true);
BENCHMARK_CAPTURE(tick, allWoken, "boulder", true);
BENCHMARK_CAPTURE(tick, allAtRest, "boulder", false);

/// A square of this side in metres, somewhere else each time.
void tracksNear(benchmark::State& state) {
    Desert desert = furnished("boulder");
    std::vector<Track> found;
    for (int i = 0; state.KeepRunning(); ++i) {
        found.clear();
        desert.scenery.tracks.query(Point{randomUnit({i, 2}), randomUnit({i, 3})} * 1023, double(state.range(0)) / 2, 0,
                                    found);
    }
}
BENCHMARK(tracksNear)->Arg(30)->Arg(60)->Arg(120);

} // namespace
} // namespace khamsin::test
