#include "core/tracks/imprint.h"

#include "core/grid/per_sample.h"
#include "core/support/angles.h"
#include "core/support/easing.h"

namespace khamsin {
namespace {

constexpr double secondsToFillAHole = 60;

/// 1 inside the outline, where `out` is under 1, with a low rim of pushed sand around it.
float hollow(float out, float softness) {
    return 1 - 1.2F * ease(1 - softness, 1.1F, out) + 0.2F * ease(1.1F, 1.45F, out);
}

/// Both are in half-sides, so the outline is about ±1.
float shapeIn(const Track& track, float ahead, float right) {
    switch (track.kind) {
    case TrackKind::LeftFoot:
    case TrackKind::RightFoot: {
        const float inward = track.kind == TrackKind::LeftFoot ? right : -right;
        const float ball = std::hypot((ahead - 0.35F) / 0.65F, inward - 0.15F * (ahead - 0.2F));
        const float heel = std::hypot((ahead + 0.55F) / 0.45F, inward / 0.78F);
        const float arch = std::hypot((ahead + 0.1F) / 0.6F, (inward + 0.15F) / 0.62F);
        return hollow(std::min({ball, heel, arch}), 0.45F) *
               (1 - 0.3F * (1 - ease(0.0F, 0.5F, std::abs(ahead + 0.1F))));
    }
    case TrackKind::Hoof:
        // A camel's: two toes on one pad.
        return hollow(std::hypot(ahead, right * (1 + 0.15F * ahead)), 0.4F) *
               (1 - 0.6F * ease(-0.3F, 0.5F, ahead) * (1 - ease(0.0F, 0.25F, std::abs(right))));
    case TrackKind::Tyre:
    case TrackKind::Drag: {
        // Pieces lie end to end, and overlap by as much as they fade.
        const float ends = 1 - ease(1.1F, 1.4F, std::abs(ahead));
        const float tread = track.kind == TrackKind::Tyre
                                ? 0.8F + 0.2F * std::sin(4 * std::numbers::pi_v<float> * ahead + 4 * std::abs(right))
                                : 0.9F + 0.1F * std::cos(9 * right);
        return ends * tread * hollow(std::abs(right), track.kind == TrackKind::Tyre ? 0.3F : 0.8F);
    }
    case TrackKind::Hole:
        break;
    }
    return 1 - ease(0.4F, 1.4F, std::sqrt(std::hypot(ahead * ahead, right * right)));
}

/// A track's own axes.
struct Frame {
    explicit Frame(const Track& track) : middle(track.at()) {
        const Point way{std::sin(radians(track.heading)), -std::cos(radians(track.heading))};
        ahead = way * (2 / track.length);
        right = way.turnedRight() * (2 / track.width);
    }

    float shapeAt(const Track& track, Point place) const {
        const auto along = float((place - middle).dot(ahead));
        const auto across = float((place - middle).dot(right));
        return std::max(std::abs(along), std::abs(across)) < 1.5F ? shapeIn(track, along, across) : 0;
    }

    Point middle;
    Point ahead;
    Point right;
};

/// Sets the samples that it covers, in the rows from `first` to before `end`.
void press(const Track& track, float depth, const Window& window, int first, int end, Grid& depths) {
    const Frame frame(track);
    const auto span = [&](double Point::* axis, int low, int high) {
        const auto sample = [&](double metres) {
            return int(std::clamp<double>(std::ceil((metres - window.corner.*axis) / window.spacing.*axis), low, high));
        };
        return std::pair(sample(frame.middle.*axis - track.reach()), sample(frame.middle.*axis + track.reach()));
    };
    const auto [left, right] = span(&Point::east, 0, window.size.width);
    const auto [top, bottom] = span(&Point::south, first, end);
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const float own =
                depth * frame.shapeAt(track, window.corner + Point{x * window.spacing.east, y * window.spacing.south});
            float& there = depths[y][x];
            there = own > 0 || there > 0 ? std::max(there, own) : std::min(there, own);
        }
    }
}

/// Adds the volume of its hollow to the samples around its middle.
void spread(const Track& track, float depth, const Window& window, int first, int end, Grid& depths) {
    const bool groove = track.kind == TrackKind::Tyre || track.kind == TrackKind::Drag;
    const double mean =
        (groove ? 0.65 : 0.45) * depth * track.length * track.width / (window.spacing.east * window.spacing.south);
    const int parts = 1 + int(track.length / std::min(window.spacing.east, window.spacing.south));
    const Point way = Point{std::sin(radians(track.heading)), -std::cos(radians(track.heading))} * track.length;
    for (int part = 0; part < parts; ++part) {
        const Point offset = track.at() + way * ((part + 0.5) / parts - 0.5) - window.corner;
        const Point at{offset.east / window.spacing.east, offset.south / window.spacing.south};
        for (int corner = 0; corner < 4; ++corner) {
            const double x = std::floor(at.east) + (corner & 1);
            const double y = std::floor(at.south) + (corner >> 1);
            if (x >= 0 && x < window.size.width && y >= first && y < end)
                depths[int(y)][int(x)] +=
                    float(mean / parts * (1 - std::abs(x - at.east)) * (1 - std::abs(y - at.south)));
        }
    }
}

} // namespace

double bornSince(const Desert& desert) {
    return desert.scenery.seconds - desert.settings().tracks.lifetime.value_or(1e18);
}

float freshnessOf(const Track& track, double seconds, std::optional<double> lifetime) {
    const double span = std::min(lifetime.value_or(1e18), track.kind == TrackKind::Hole ? secondsToFillAHole : 1e18);
    return float(1 - ease(0.0, span, seconds - track.born));
}

Grid imprintOf(std::span<const Track> tracks, const Window& window, double seconds, std::optional<double> lifetime) {
    Grid depths(window.size);
    const double coarsest = std::max(window.spacing.east, window.spacing.south);
    // Each band takes every track in order, so the threads cannot change the sums.
    const int bands = std::min(threadCount(), window.size.height);
    parallelFor(bands, [&](int band) {
        const int first = band * window.size.height / bands;
        const int end = (band + 1) * window.size.height / bands;
        for (const Track& track : tracks) {
            const double row = (track.south - window.corner.south) / window.spacing.south;
            if (const double rows = 2 + track.reach() / window.spacing.south; row + rows < first || row - rows > end)
                continue;
            const float depth = track.depth * freshnessOf(track, seconds, lifetime);
            (std::min(track.width, track.length) >= 2 * coarsest ? press : spread)(track, depth, window, first, end,
                                                                                   depths);
        }
    });
    return depths;
}

Grid imprintOf(const Desert& desert, const Grid& sand) {
    const MapGeometry map = desert.map();
    const Window window{{}, map.spacingAt(sand.size()), sand.size()};
    Grid depths =
        imprintOf(desert.scenery.tracks.all(), window, desert.scenery.seconds, desert.settings().tracks.lifetime);
    setEach(depths, [](float depth, float there) { return there > 0 ? std::min(depth, there) : 0; }, depths, sand);
    return depths;
}

} // namespace khamsin
