#include "core/wind/streamlines.h"

namespace khamsin {

Streamline traceStreamline(const WindField& wind, Vector2 middle, double seconds, int reach) {
    const auto pointAt = [&](Vector2 at) { return StreamlinePoint{at, wind.at(at.east, at.south)}; };
    const auto moved = [](Vector2 from, Vector2 velocity, double time) {
        return Vector2{from.east + float(velocity.east * time), from.south + float(velocity.south * time)};
    };
    Streamline line{pointAt(middle)};
    for (const double time : {-seconds, seconds}) {
        std::ranges::reverse(line);
        for (int i = 0; i < reach; ++i) {
            const StreamlinePoint last = line.back();
            const Vector2 next =
                moved(last.position, pointAt(moved(last.position, last.velocity, time / 2)).velocity, time);
            if (!wind.map.contains(next.east, next.south))
                break;
            line.push_back(pointAt(next));
        }
    }
    return line;
}

} // namespace khamsin
