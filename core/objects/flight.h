#pragma once

#include "core/grid/region.h"
#include "core/objects/sinking.h"
#include "core/wind/wind_field.h"

namespace khamsin {

/// One short tick of objects: they fall, land, are pushed by the wind against friction, and sink.
struct Flight {
    Desert& desert;
    const Footing& ground;
    const WindField* wind; ///< Null for a calm.
    double seconds;
    Region dug{}; ///< By those that have landed.

    /// False once it is at rest, and will stay so until something else changes.
    bool advance(Prop& prop);

private:
    /// Relative to the ground, at the height of its middle, and without gusts.
    Point windOn(const Prop& prop, double exposed) const;
    void blow(Prop& prop, Point air, double exposedShare) const;
    void travel(Prop& prop) const;
    void fly(Prop& prop);
    /// True if it is moving, or a gust could move it.
    bool slide(Prop& prop, const Bed& bed);
    bool sink(Prop& prop, const Bed& bed) const;
};

} // namespace khamsin
