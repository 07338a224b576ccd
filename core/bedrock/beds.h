#pragma once

#include "core/support/easing.h"

#include <cstdint>

namespace khamsin {

/// A stack of level beds, each about 1 thick, without end upwards or downwards. It remembers the last bed that it
/// found, so each thread needs its own.
class Beds {
public:
    /// Where a level lies in its bed.
    struct Place {
        float share; ///< From 0 at the bed's bottom to 1 at its top.
        float thickness;
        float chance; ///< The bed's own random number, from 0 to 1.
    };

    /// At a `variation` of 0 all are equally thick, and at 1 some are very thin.
    Beds(double variation, int seed) : variation_(variation), seed_(seed) {}

    Place placeOf(double level) {
        if (level < bottom_ || level >= top_)
            findBedAt(level);
        return {float((level - bottom_) / (top_ - bottom_)), float(top_ - bottom_), chance_};
    }

private:
    void findBedAt(double level);

    double variation_;
    int seed_;
    double bottom_ = 0;
    double top_ = 0;
    float chance_ = 0;
};

/// Makes an even slope into a bench and then a cliff: the share of a step's height at a share of its run. At a
/// `steepness` of 0 that is the same share, and at 1 the cliff is nearly sheer.
inline float benchAndCliff(float share, float steepness) {
    // The cliff is in the middle, so that the ground keeps its mean height.
    const float halfCliff = 0.5F - 0.44F * steepness;
    return mix(share, ease(0.5F - halfCliff, 0.5F + halfCliff, share), steepness * (2 - steepness));
}

} // namespace khamsin
