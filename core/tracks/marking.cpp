#include "core/tracks/marking.h"

#include "core/support/angles.h"
#include "core/tracks/imprint.h"

namespace khamsin {
namespace {

/// Of the layer itself, which is what the wind moves.
float sandUnder(const Desert& desert, const Track& track) {
    return valueAt(desert.layer(Layer::Sand), desert.map(), track.east, track.south);
}

} // namespace

Track usualTrack(TrackKind kind, Point at, double heading) {
    const bool foot = kind == TrackKind::LeftFoot || kind == TrackKind::RightFoot;
    const auto [length, width, depth] = foot                      ? Triple{0.31F, 0.13F, 0.03F}
                                        : kind == TrackKind::Hoof ? Triple{0.23F, 0.2F, 0.035F}
                                        : kind == TrackKind::Tyre ? Triple{0.5F, 0.28F, 0.045F}
                                                                  : Triple{0.5F, 0.45F, 0.05F};
    return {0, float(at.east), float(at.south), float(heading), length, width, depth, 0, kind};
}

bool leaveTrack(Desert& desert, const Footing& ground, Track track) {
    constexpr float leastDepth = 0.002F;
    track.depth = std::min(track.depth, float(ground.sandAt(track.at())));
    if (track.depth < leastDepth || !ground.map.contains(track.east, track.south))
        return false;
    track.born = desert.scenery.seconds;
    track.sand = sandUnder(desert, track);
    desert.scenery.tracks.add(track);
    return true;
}

void leaveDragMarks(Desert& desert, const Footing& ground, const Prop& prop, Point from) {
    const Point way = prop.at - from;
    const auto width = float(prop.rolls() ? 0.2 * prop.size : std::min(prop.extent()[0], prop.extent()[2]));
    const int pieces = int(std::min(std::ceil(way.length() / std::max(0.5F, width)), 2000.0));
    const auto depth = float(std::clamp(ground.heightAt(prop.at) - prop.base, 0.012, std::max(0.15 * width, 0.012)));
    for (int piece = 0; piece < pieces; ++piece) {
        const Point at = from + way * ((piece + 0.5) / pieces);
        leaveTrack(desert, ground,
                   {0, float(at.east), float(at.south), float(headingOf(way)), float(way.length() / pieces), width,
                    depth, 0, prop.rolls() ? TrackKind::Hole : TrackKind::Drag});
    }
}

void sweepTracks(Desert& desert, std::size_t count) {
    constexpr float muchSand = 0.15F; // In metres, beyond the track's own depth.
    desert.scenery.tracks.sweep(bornSince(desert), count, [&](const Track& track) {
        return std::abs(sandUnder(desert, track) - track.sand) > muchSand + track.depth ||
               freshnessOf(track, desert.scenery.seconds, desert.settings().tracks.lifetime) == 0;
    });
}

double headingOf(Point way) {
    return std::fmod(degrees(std::atan2(way.east, -way.south)) + 360, 360);
}

} // namespace khamsin
