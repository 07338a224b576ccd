#include "editor/viewport/walker.h"

#include "core/tracks/marking.h"

namespace khamsin {
namespace {

bool canStep(const Snapshot& ground, Point from, Point to) {
    constexpr double steepest = 1; // 45°, so a slip face can be climbed.
    constexpr double deepestWater = 1;
    if (!ground.map.contains(to.east, to.south))
        return false;
    const auto slopeAt = [&](Point place) {
        const double span = std::min(ground.map.cell / 2, 0.25);
        const auto rise = [&](Point way) {
            return ground.heightAt(ground.map.clamped(place + way)) - ground.heightAt(ground.map.clamped(place - way));
        };
        return std::hypot(rise({span, 0}), rise({0, span})) / (2 * span);
    };
    const double height = ground.heightAt(to);
    const double rise = height - ground.heightAt(from);
    // One who starts on a cliff or in a lake can still get off it.
    return (slopeAt(to) <= steepest || (slopeAt(from) > steepest && rise <= 0)) &&
           (height >= ground.settings.water.level.value_or(height) - deepestWater || rise >= 0);
}

} // namespace

std::vector<Track> Walker::walk(const Snapshot& ground, double ahead, double right) {
    constexpr double longestPart = 0.05;
    constexpr double halfGait = 0.1;
    constexpr double toesOut = 7;
    const Point facing{std::sin(radians(bearing)), -std::cos(radians(bearing))};
    const Point way = facing * ahead + facing.turnedRight() * right;
    const int parts = int(std::ceil(way.length() / longestPart));
    std::vector<Track> prints;
    for (int part = 0; part < parts; ++part) {
        const Point whole = way * (1.0 / parts);
        // What cannot be crossed is followed.
        const std::array steps{whole, Point{whole.east, 0}, Point{0, whole.south}};
        const auto step = std::ranges::find_if(steps, [&](Point each) { return canStep(ground, at, at + each); });
        if (step == steps.end())
            break;
        at = at + *step;
        sincePrint += step->length();
        if (sincePrint < stride)
            continue;
        sincePrint -= stride;
        const double side = leftIsNext ? -1 : 1;
        prints.push_back(usualTrack(leftIsNext ? TrackKind::LeftFoot : TrackKind::RightFoot,
                                    at + facing.turnedRight() * (side * halfGait),
                                    std::fmod(bearing + side * toesOut + 360, 360)));
        leftIsNext = !leftIsNext;
    }
    return prints;
}

void Walker::look(double turn, double tilt) {
    constexpr double steepestLook = 85;
    bearing = std::fmod(std::fmod(bearing + turn, 360) + 360, 360);
    pitch = std::clamp(pitch + tilt, -steepestLook, steepestLook);
}

Camera Walker::cameraOn(const Snapshot& ground) const {
    constexpr double lens = 55;
    return Camera::framing(ground, {.bearing = bearing, .pitch = pitch, .at = at, .lens = lens}, {});
}

} // namespace khamsin
