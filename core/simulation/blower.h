#pragma once

#include "core/sand/size_selection.h"
#include "core/sand/supply.h"
#include "core/sand/sweep.h"
#include "core/wind/gusts.h"

namespace khamsin {

/// All that one wind does to the sand, with what stays the same from one edit to the next.
class Blower {
public:
    /// The pyramid must outlive it; `duneCells` is on its level 0.
    Blower(const Desert& desert, const WindField& wind, Pyramid& pyramid, const Grid& duneCells, float rampSlope);

    Vector2 prevailing() const { return prevailing_; }

    /// Works out the wide part of the speed-up, for the top of the wind shadow.
    void survey(const Grid& envelope, Grid& wideSpeedUp);
    /// With the gusts of this step.
    Airflow airAt(std::int64_t step, const Grid& wideSpeedUp);
    const Supply& supply() const { return supply_; }

private:
    Pyramid& pyramid_;
    Vector2 prevailing_;
    float gustiness_;
    SteadyAir air_;
    Gusts gusts_;
    SizeSelection sizeSelection_;
    Supply supply_;
    Filter widen_; // From level 0 to the form in which the sweep reads the air.
    VectorGrid wideDirection_;
    std::int64_t gustStep_ = -1;
    Grid gustyLoad_;
    Grid wideLoad_;
    std::vector<Grid> blurs_;
    std::vector<Grid> sums_;
};

} // namespace khamsin
