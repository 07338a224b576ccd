#pragma once

#include "core/wind/wind_field.h"

namespace khamsin {

/// The sand that one wind carries high in the air. It crosses a map in seconds, and a step stands for hours, so it is
/// always in balance with the ground, and none is stored.
class Suspension {
public:
    /// The desert's sand.suspension is above 0.
    Suspension(const Desert& desert, const WindField& wind);

    /// On a coarse grid: the depth of moving sand that would carry as much. `flatLoad` is what the wind holds near flat
    /// ground, in metres.
    Grid plume(const Desert& desert, float flatLoad) const;
    /// Lifts moving sand and lets it fall again for this many steps, and enters what crosses an edge in the budget.
    void advance(Desert& desert, float flatLoad, int steps) const;

private:
    struct Flight;

    Flight fly(const Grid& moving, float flatLoad) const;
    void land(Flight& flight, Grid aloft) const;

    MapGeometry map_;
    float supply_;
    float flyingPerGrounded_;
    float reach_;          // Over flat land, in cells.
    VectorGrid direction_; // With the next, one sample for each block of cells.
    Grid fallen_;          // The share that falls as it crosses the block.
};

} // namespace khamsin
