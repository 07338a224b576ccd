#include "core/finish/excavation.h"

#include "core/grid/fractal.h"
#include "core/support/angles.h"
#include "core/support/easing.h"
#include "core/support/random.h"

#include <bit>

namespace khamsin {
namespace {

constexpr int side = Plot::side;
constexpr int samples = side * side;
constexpr float far = Plot::noCeiling;

/// Every point of a course is the tip of a cone that the ground must stay under, and one that it must stay over.
struct Cones {
    Plot::Values distance; ///< To the nearest point.
    Plot::Values level;    ///< The height of that point.
    Plot::Values cut;
    Plot::Values fill;
    Plot::Values swept; ///< As `cut`, for the sand.

    Cones() {
        for (Plot::Values* values : {&distance, &level, &cut, &swept})
            values->fill(far);
        fill.fill(-far);
    }
};

struct Piece {
    float east, south, height;
    float wayEast, waySouth, climb;
};

/// A cut gains the slope `steeper` from `half` past its foot.
void addPiece(Cones& cones, const Piece piece, float cell, float half, float banks, float steeper, float sandSlope) {
    const float perLength = 1 / std::max(piece.wayEast * piece.wayEast + piece.waySouth * piece.waySouth, 1e-12F);
    for (int i = 0; i < samples; ++i) {
        const float east = float(i & (side - 1)) * cell - piece.east;
        const float south = float(i >> std::countr_zero(unsigned(side))) * cell - piece.south;
        const float along = (east * piece.wayEast + south * piece.waySouth) * perLength;
        const float share = along < 0 ? 0 : along > 1 ? 1 : along;
        const float offEast = east - share * piece.wayEast;
        const float offSouth = south - share * piece.waySouth;
        const float distance = std::sqrt(offEast * offEast + offSouth * offSouth);
        const float height = piece.height + share * piece.climb;
        const float beyond = distance > half ? distance - half : 0;
        const auto lower = [](float a, float b) { return a < b ? a : b; };
        const float nearest = cones.distance[i];
        const float level = cones.level[i];
        cones.level[i] = distance < nearest ? height : level;
        cones.distance[i] = lower(nearest, distance);
        cones.cut[i] = lower(cones.cut[i], height + banks * beyond + (beyond > half ? steeper * (beyond - half) : 0));
        cones.fill[i] = -lower(-cones.fill[i], banks * beyond - height);
        cones.swept[i] = lower(cones.swept[i], height + sandSlope * beyond);
    }
}

/// The furthest that roughness moves a wall, in or out.
double wanderOf(const Course& course) {
    const Earthwork& earthwork = course.earthwork;
    return earthwork.isCarved() ? earthwork.roughness * (0.9 * course.wallHeight + 0.4 * earthwork.width) : 0;
}

/// Over this height, a bank is rounded into the ground.
double roundingOf(const Course& course) {
    return course.earthwork.isCarved() ? std::min(0.3 * course.wallHeight, 1.0) : 0.25 * course.halfWidth();
}

/// Spurs and bays, from −1 to 1, whose largest are about one unit wide.
float raggedness(Point place) {
    constexpr int noiseSide = 256;
    constexpr double widest = 32;
    static const Grid noise =
        fractalNoise({{noiseSide, noiseSide}, 1, Edges::Wrap}, {NoiseType::Perlin, widest, 3, 0.5, 7});
    const auto at = [&](double turn, double scale) {
        const Point way = Point{std::cos(turn), std::sin(turn)} * (widest * scale);
        return interpolate(noise, place.dot(way), place.dot(way.turnedRight()), Edges::Wrap);
    };
    return std::clamp(0.75F * at(0.4, 0.45) + 0.85F * (0.3F - std::abs(at(1.3, 1.1))) + 0.14F * at(2.1, 5.3), -1.0F,
                      1.0F);
}

/// Bends a wall's heights into cliffs and benches, which lie level as beds of rock do. It keeps their order.
float ledged(float height, float bed, float strength) {
    const float phase = 2 * std::numbers::pi_v<float> * height / bed;
    return height + strength * bed /
                        (2 * std::numbers::pi_v<float>)*(0.6F * std::sin(phase) + 0.2F * std::sin(1.9F * phase + 1));
}

void carve(const Course& course, const Cones& cones, const std::function<Point(int)>& placeOf, float sandSlope,
           Plot& plot) {
    const Earthwork& earthwork = course.earthwork;
    const float banks = slopeOf(earthwork.banks);
    const auto wander = float(wanderOf(course));
    const auto half = float(course.halfWidth());
    const auto depth = float(course.wallHeight);
    const auto rounding = float(roundingOf(course));
    const auto scree = float(0.35 * course.wallHeight * earthwork.roughness);
    const double perSpur = 1 / (1.5 * course.wallHeight + earthwork.width);
    for (int i = 0; i < samples; ++i) {
        const float floor = cones.level[i];
        const float outside = cones.distance[i] - half;
        // The walls wander less at their foot, so that no spur closes the floor.
        const float freedom = std::min(wander, 0.8F * half + 0.55F * std::max(outside, 0.0F));
        const float shift = wander > 0 ? freedom * raggedness(placeOf(i) * perSpur) : 0;
        const float up = std::max(cones.cut[i] - floor + banks * (shift - half), 0.0F);
        const float wall = up * up / (up + scree + 1e-6F);
        const float cut =
            earthwork.kind == EarthworkKind::Canyon
                ? ledged(floor + wall, 0.45F * depth,
                         std::min(1.6F * float(earthwork.roughness), 1.0F) * ease(0.0F, 0.25F * depth, wall))
                : floor + wall;
        const float rock = plot.rock[i];
        plot.rock[i] = softMin(rock, cut, std::min(rounding, wall / 2));
        // Dunes start from behind the rim, however deep the floor is, and take no notice of its bays.
        const float evenWall = cones.cut[i] + banks * (-half - 0.45F * wander) - scree;
        const float sand = rock + (evenWall - rock) * std::min(sandSlope / banks, 1.0F);
        plot.ceiling[i] = std::min({plot.ceiling[i], sand, cut});
        const float bed = (1 - ease(0.0F, 0.03F * depth + 0.3F, wall)) * (1 - ease(0.0F, 0.5F, cut - rock));
        plot.paving[i] = mix(plot.paving[i], -1, bed);
    }
}

void build(const Course& course, const Cones& cones, float cell, Plot& plot) {
    const auto half = float(course.halfWidth());
    const auto paved = float(course.earthwork.width / 2);
    const auto rounding = float(roundingOf(course));
    const float banks = slopeOf(course.earthwork.banks);
    for (int i = 0; i < samples; ++i) {
        // A sample right on the edge counts as on the road, whatever the rounding.
        const float outside = cones.distance[i] - half - 1e-3F * cell;
        const float soft = std::min(rounding, banks * outside / 2);
        // Where the banks of two bends meet, neither can have its way.
        const float between = (cones.cut[i] + cones.fill[i]) / 2;
        const float banked = cones.fill[i] > cones.cut[i]
                                 ? between
                                 : -softMin(-softMin(plot.rock[i], cones.cut[i], soft), -cones.fill[i], soft);
        plot.rock[i] = outside <= 0 ? cones.level[i] : banked;
        plot.ceiling[i] = std::min(plot.ceiling[i], outside <= 0 ? -far : cones.swept[i]);
        const float onRoad = 1 - ease(paved - cell, paved + cell, cones.distance[i]);
        const float onShoulder = 1 - ease(-cell, cell, outside);
        const float paving = std::max(onRoad, 0.45F * onShoulder);
        plot.paving[i] =
            plot.paving[i] > 0 ? std::max(plot.paving[i], paving) : (1 - onShoulder) * plot.paving[i] + paving;
    }
}

std::int64_t bitsOf(double value) {
    return std::bit_cast<std::int64_t>(value);
}

} // namespace

Excavation::Excavation(const Desert& desert, float sandSlope)
    : map_(desert.map()), seed_(desert.seed()), sandSlope_(sandSlope), courses_(coursesOf(desert)) {
    constexpr int piecesInAStretch = 24;
    for (const Course& course : courses_) {
        std::vector<Stretch>& stretches = stretches_.emplace_back();
        const int pieces = int(course.stations.size()) - 1;
        for (int first = 0; first < pieces; first += piecesInAStretch) {
            const int end = std::min(first + piecesInAStretch, pieces);
            Stretch stretch{first, end, (course.stations[first].at + course.stations[end].at) * 0.5, 0, far, -far};
            for (int i = first; i <= end; ++i) {
                stretch.radius = std::max(stretch.radius, (course.stations[i].at - stretch.middle).length());
                stretch.lowest = std::min(stretch.lowest, course.heights[i]);
                stretch.highest = std::max(stretch.highest, course.heights[i]);
            }
            stretches.push_back(stretch);
        }
    }
}

void Excavation::findPieces(Reach& reach, ValueRange heights) const {
    const Course& course = courses_[reach.course];
    const Earthwork& earthwork = course.earthwork;
    const double radius = side * map_.cell / std::numbers::sqrt2;
    const Point middle = reach.corner + Point{1, 1} * (side * map_.cell / 2);
    const double banks = slopeOf(earthwork.banks);
    const double gentlest = std::min<double>(banks, sandSlope_);
    const double flat = course.halfWidth() + wanderOf(course) + 2 * map_.cell;
    const auto matters = [&](double distance, double lowest, double highest) {
        const double beyond = distance - radius - flat;
        if (earthwork.isCarved()) {
            const double rim = std::max(heights.max - lowest, 0.0) + 0.5 * course.wallHeight;
            return beyond < rim / banks + (heights.max - heights.min + roundingOf(course)) / gentlest;
        }
        return beyond < 0 || lowest + gentlest * beyond < heights.max + roundingOf(course) ||
               highest - banks * beyond > heights.min - roundingOf(course);
    };

    std::vector<std::pair<int, double>> near;
    double nearest = far;
    for (const Stretch& stretch : stretches_[reach.course]) {
        if (!matters((stretch.middle - middle).length() - stretch.radius, stretch.lowest, stretch.highest))
            continue;
        for (int i = stretch.first; i < stretch.end; ++i) {
            const Point from = course.stations[i].at;
            const Point to = course.stations[i + 1].at;
            near.emplace_back(i, (from + (to - from) * nearestShare(middle, from, to) - middle).length());
            nearest = std::min(nearest, near.back().second);
        }
    }
    reach.inside = !course.polygon.empty() && (nearest < radius || encloses(course.polygon, middle));
    const auto closest = std::ranges::min_element(near, {}, &std::pair<int, double>::second);
    for (const auto& [piece, distance] : near) {
        const auto [lowest, highest] = std::minmax(course.heights[piece], course.heights[piece + 1]);
        const auto [low, high] = std::minmax(course.heights[closest->first], course.heights[closest->first + 1]);
        // Its cones lie behind those of the nearest piece, all over the tile.
        const bool hidden =
            std::max(distance - radius, course.halfWidth()) - std::max(nearest + radius, course.halfWidth()) >
            std::max(high - lowest, highest - low) / gentlest;
        if (!hidden && matters(distance, lowest, highest))
            reach.pieces.push_back(piece);
    }
}

std::vector<Excavation::Reach> Excavation::reachesInto(const Region& tile, ValueRange heights) const {
    const int laps = map_.edges == Edges::Wrap ? 1 : 0;
    std::vector<Reach> reaches;
    for (std::size_t course = 0; course < courses_.size(); ++course) {
        for (int down = -laps; down <= laps; ++down) {
            for (int across = -laps; across <= laps; ++across) {
                Reach reach{course,
                            {tile.left * map_.cell + across * map_.widthMetres(),
                             tile.top * map_.cell + down * map_.heightMetres()}};
                findPieces(reach, heights);
                if (reach.pieces.empty() && !reach.inside)
                    continue;
                // What is dug next meets the ground that this has left.
                for (const int piece : reach.pieces.empty() ? std::vector{0} : reach.pieces) {
                    const auto height = float(courses_[course].heights[piece]);
                    heights = {std::min(heights.min, height), std::max(heights.max, height)};
                }
                reaches.push_back(std::move(reach));
            }
        }
    }
    return reaches;
}

std::uint64_t Excavation::signatureOf(const std::vector<Reach>& reaches) const {
    std::uint64_t signature = 0;
    for (const Reach& reach : reaches) {
        const Course& course = courses_[reach.course];
        const Earthwork& earthwork = course.earthwork;
        signature =
            hashOf({std::int64_t(signature), int(earthwork.kind), bitsOf(earthwork.width), bitsOf(earthwork.shoulders),
                    bitsOf(course.wallHeight), bitsOf(earthwork.banks), bitsOf(earthwork.roughness), bitsOf(sandSlope_),
                    seed_, bitsOf(earthwork.isCarved() ? course.stations.front().at.dot({1, 1e4}) : 0),
                    bitsOf(reach.inside ? course.heights.front() : far)});
        for (const int piece : reach.pieces)
            for (const int i : {piece, piece + 1})
                signature = hashOf({std::int64_t(signature), bitsOf(course.stations[i].at.east),
                                    bitsOf(course.stations[i].at.south), bitsOf(course.heights[i])});
    }
    return signature;
}

void Excavation::dig(const Reach& reach, Plot& plot) const {
    const Course& course = courses_[reach.course];
    const auto cell = float(map_.cell);
    const float banks = slopeOf(course.earthwork.banks);
    const bool carved = course.earthwork.isCarved();
    // A deep cut is blasted, or a road at the foot of a cliff would take all of it down.
    constexpr double blastedAngle = 72;
    const float steeper = carved ? 0 : std::max(slopeOf(blastedAngle) - banks, 0.0F);
    Cones cones;
    for (const int i : reach.pieces) {
        const Point from = course.stations[i].at - reach.corner;
        const Point way = course.stations[i + 1].at - course.stations[i].at;
        addPiece(cones,
                 {float(from.east), float(from.south), float(course.heights[i]), float(way.east), float(way.south),
                  float(course.heights[i + 1] - course.heights[i])},
                 cell, carved ? 0 : float(course.halfWidth()), banks, steeper, std::min(sandSlope_, banks));
    }
    const auto placeOf = [&](int i) {
        const int row = i / side;
        return reach.corner + Point{double(i % side), double(row)} * map_.cell;
    };
    for (int i = 0; reach.inside && i < samples; ++i) {
        if (encloses(course.polygon, placeOf(i))) {
            cones.distance[i] = 0;
            cones.level[i] = float(course.heights.front());
        }
    }
    // From its own start, so that its walls stay as they are when the map is cropped.
    const Point shift = Point{randomUnit({seed_, 0}), randomUnit({seed_, 1})} * 10000 - course.stations.front().at;
    if (carved)
        carve(course, cones, [&](int i) { return placeOf(i) + shift; }, sandSlope_, plot);
    else
        build(course, cones, cell, plot);
}

} // namespace khamsin
