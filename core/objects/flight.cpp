#include "core/objects/flight.h"

#include "core/objects/impact.h"
#include "core/objects/shapes.h"
#include "core/sand/flux_law.h"
#include "core/support/random.h"
#include "core/tracks/marking.h"

namespace khamsin {
namespace {

constexpr double slidingFriction = 0.6;
constexpr double rollingFriction = 0.12;
/// What ploughing adds to the friction, for an object that is sunk by its whole height.
constexpr double ploughing = 3;
constexpr double strongestGust = 0.5; // As a share of the wind, with wind.gusts at 1.

/// Its drag in a wind of 1 m/s, over its mass.
double dragOf(const Prop& prop, Point air) {
    const auto [across, up, along] = prop.extent();
    const Point way = air * (1 / std::max(air.length(), 1e-9));
    const double width = prop.rolls() ? 0.79 * across
                                      : across * std::abs(way.dot(prop.facing())) +
                                            along * std::abs(way.dot(prop.facing().turnedRight()));
    return 0.5 * airDensity * prop.drag * width * up / massOf(prop);
}

/// From −1 to 1, over a few seconds.
double gustAt(double seconds, Point place) {
    const double phase = seconds - 0.03 * (place.east + 0.6 * place.south);
    return 0.6 * std::sin(0.9 * phase) + 0.4 * std::sin(2.3 * phase + 0.11 * place.south);
}

} // namespace

Point Flight::windOn(const Prop& prop, double exposed) const {
    constexpr double roughness = 0.001; // The height, in metres, at which the wind's logarithmic profile is 0.
    constexpr double measuredAt = 10;
    if (wind == nullptr || exposed <= 4 * roughness)
        return {};
    const Vector2 air = wind->at(prop.at.east, prop.at.south);
    return Point{air.east, air.south} * (std::log(exposed / 2 / roughness) / std::log(measuredAt / roughness));
}

void Flight::blow(Prop& prop, Point air, double exposedShare) const {
    const Point relative =
        air * (1 + strongestGust * desert.settings().wind.gusts * gustAt(desert.scenery.seconds, prop.at)) -
        prop.velocity;
    // Implicit, so that the lightest object never overtakes the wind.
    const double pull = exposedShare * dragOf(prop, relative) * relative.length() * seconds;
    prop.velocity = prop.velocity + relative * (pull / (1 + pull));
}

void Flight::travel(Prop& prop) const {
    const MapGeometry& map = ground.map;
    const double distance = prop.velocity.length() * seconds;
    prop.at = prop.at + prop.velocity * seconds;
    prop.sinceMark += distance;
    if (prop.rolls() && distance > 0) {
        prop.turn = headingOf(prop.velocity);
        prop.lean = std::remainder(prop.lean + degrees(2 * distance / prop.size), 360);
    }
    if (map.contains(prop.at.east, prop.at.south))
        return;
    // As sand does, a tumbleweed that leaves an open map stands for one that arrives. Anything else stops at the edge.
    if (map.edges == Edges::Wrap || prop.rolls()) {
        const double above = prop.base - ground.heightAt(map.clamped(prop.at));
        prop.at = {prop.at.east - map.widthMetres() * std::floor(prop.at.east / map.widthMetres()),
                   prop.at.south - map.heightMetres() * std::floor(prop.at.south / map.heightMetres())};
        prop.base = ground.heightAt(prop.at) + above;
    } else {
        prop.at = map.clamped(prop.at);
        prop.velocity = {};
    }
}

void Flight::fly(Prop& prop) {
    const Point before = prop.at;
    blow(prop, windOn(prop, prop.height() + 2 * std::max(prop.base - ground.heightAt(prop.at), 0.0)), 1);
    const double climb =
        (prop.climb - gravity * seconds) / (1 + dragOf(prop, prop.facing()) * std::abs(prop.climb) * seconds);
    prop.base += (prop.climb + climb) / 2 * seconds;
    prop.climb = climb;
    travel(prop);
    // A cliff stops it, rather than lifts it.
    if (ground.heightAt(prop.at) - prop.base > prop.height() + (prop.at - before).length() &&
        ground.heightAt(before) < prop.base) {
        prop.at = before;
        prop.velocity = prop.velocity * -0.2;
    }
    const double surface = ground.heightAt(prop.at);
    if (prop.base > surface)
        return;
    const double energy = 0.5 * massOf(prop) * (prop.velocity.dot(prop.velocity) + prop.climb * prop.climb);
    if (ground.sandAt(prop.at) > 0 && !prop.rolls())
        dug = dug.united(digCrater(desert, prop.at, energy));
    prop.velocity = prop.velocity * (prop.rolls() ? 0.9 : ground.sandAt(prop.at) > 0.05 ? 0.15 : 0.6);
    prop.base = surface;
    prop.climb = 0;
    prop.flying = false;
}

bool Flight::slide(Prop& prop, const Bed& bed) {
    const double height = prop.height();
    const double sunk = std::max(bed.surface - prop.base, 0.0);
    const double exposed = std::max(1 - sunk / height, 0.0);
    const Point air = windOn(prop, exposed * height);
    const double friction = gravity * ((prop.rolls() ? rollingFriction : slidingFriction) + ploughing * sunk / height);
    const double gusty = air.length() * (1 + strongestGust * desert.settings().wind.gusts);
    if (prop.velocity == Point() && exposed * dragOf(prop, air) * gusty * gusty <= friction)
        return false;

    const Point before = prop.at;
    blow(prop, air, exposed);
    const double reach = std::max(prop.size / 2, ground.map.cell / 2);
    const auto fall = [&](Point way) {
        return (ground.heightAt(prop.at - way * reach) - ground.heightAt(prop.at + way * reach)) / (2 * reach);
    };
    if (const Point downhill{fall({1, 0}), fall({0, 1})}; prop.rolls())
        prop.velocity = prop.velocity + downhill * (0.6 * gravity * seconds / (1 + downhill.dot(downhill)));
    const double speed = prop.velocity.length();
    prop.velocity = speed > friction * seconds ? prop.velocity * (1 - friction * seconds / speed) : Point();
    travel(prop);

    const double climbed = ground.heightAt(prop.at) - ground.heightAt(before);
    if (const double way = (prop.at - before).length(); climbed > 1.2 * way && way <= 2 * speed * seconds) {
        prop.at = before;
        prop.velocity = {};
        return true;
    }
    if (prop.velocity != Point())
        prop.base = bedOf(prop, ground).surface - sunk;
    if (constexpr double stride = 0.45; prop.sinceMark >= stride && prop.velocity != Point()) {
        leaveDragMarks(desert, ground, prop, prop.at - prop.velocity * (stride / prop.velocity.length()));
        prop.sinceMark = 0;
    }
    // Tumbleweeds bound along.
    if (prop.rolls() && randomUnit({prop.id, std::llround(1000 * desert.scenery.seconds)}) < 0.25 * speed * seconds) {
        prop.climb = std::min(0.45 * speed, 4.0) + climbed / seconds * (climbed < prop.size ? 1 : 0);
        prop.base = ground.heightAt(prop.at);
        prop.flying = true;
    }
    return true;
}

bool Flight::sink(Prop& prop, const Bed& bed) const {
    constexpr double briskness = 5; // Of a spring that is just damped enough not to overshoot, in 1/s.
    const double target = restingBase(prop, bed, desert.settings());
    const double above = prop.base - target;
    if (above < 1e-3 * prop.height()) {
        prop.base = target;
        prop.climb = 0;
        return false;
    }
    const double push = (prop.climb + briskness * above) * seconds;
    const double decay = std::exp(-briskness * seconds);
    prop.base = target + std::max(above + push, 0.0) * decay;
    prop.climb = (prop.climb - briskness * push) * decay;
    return true;
}

bool Flight::advance(Prop& prop) {
    if (prop.flying) {
        fly(prop);
        prop.rock = ground.rockAt(prop.at);
        return true;
    }
    Bed bed = bedOf(prop, ground);
    prop.base += bed.rock - std::exchange(prop.rock, bed.rock);
    const bool stirs = !prop.pinned && slide(prop, bed);
    if (stirs) {
        bed = bedOf(prop, ground);
        prop.rock = bed.rock;
    }
    return prop.flying || sink(prop, bed) || stirs;
}

} // namespace khamsin
