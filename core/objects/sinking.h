#pragma once

#include "core/desert/footing.h"

namespace khamsin {

/// The ground under one object.
struct Bed {
    double rock;
    double surface;
    /// On a slope, the lowest that the rock and the surface are under any of its sides.
    double floor;
    double brim;
};

/// A few samples, whatever its size. The wind does not reach the sand under a large object, so it is that around it
/// which counts.
Bed bedOf(const Prop& prop, const Footing& ground);

/// The depth at which the sand that it displaces bears its weight, or its own greatest depth if that is less.
double floatingDepth(const Prop& prop, const Settings& settings);

/// How far its underside lies below the surface, whether it has sunk or been buried.
inline double sinkDepthOf(const Prop& prop, const Footing& ground) {
    return std::max(bedOf(prop, ground).surface - prop.base, 0.0);
}

inline bool isBuried(const Prop& prop, const Footing& ground) {
    return prop.base + prop.height() <= std::min(bedOf(prop, ground).surface, ground.heightAt(prop.at)) + 1e-6;
}

/// The height that its underside comes to rest at. Sand that rises over it leaves it where it is, and sand that goes
/// lets it down. It takes up any change in its weight or in the rock.
double restingBase(Prop& prop, const Bed& bed, const Settings& settings);

/// Puts those that are on the ground where they come to rest.
void seat(Props& props, const Footing& ground, const Settings& settings);

} // namespace khamsin
