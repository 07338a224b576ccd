#pragma once

#include "core/sand/size_selection.h"
#include "core/sand/supply.h"
#include "core/sand/suspension.h"
#include "core/sand/sweep.h"
#include "core/wind/gusts.h"

namespace khamsin {

/// What the Blowers of one desert share.
struct Ground {
    Ground(const Desert& desert, double riderSize);

    Pyramid pyramid;
    Filter widen;   ///< From level 0 of the pyramid to the form in which the sweep reads the air.
    Grid duneCells; ///< On level 0.
    float rampSlope;
    float riders;
};

/// All that one wind does to the sand, with what stays the same from one edit to the next.
class Blower {
public:
    /// The ground and the gusts must outlive it.
    Blower(const Desert& desert, const WindField& wind, Ground& ground, Gusts& gusts);

    Vector2 prevailing() const { return prevailing_; }

    /// Works out the wide part of the speed-up, for the top of the wind shadow.
    void survey(const Grid& envelope, Grid& wideSpeedUp);
    /// With the gusts of this step, and this share of its load.
    Airflow airAt(std::int64_t step, float loadShare, const Grid& wideSpeedUp);
    /// Empty if no sand flies.
    const std::optional<Suspension>& suspension() const { return suspension_; }
    const Supply& supply() const { return supply_; }

private:
    Ground& ground_;
    Vector2 prevailing_;
    float gustiness_;
    SteadyAir air_;
    Gusts& gusts_;
    SizeSelection sizeSelection_;
    Supply supply_;
    std::optional<Suspension> suspension_;
    Eddies eddies_;
    VectorGrid wideDirection_;
    Grid wideHop_;
    std::pair<std::int64_t, float> gusted_{-1, 0}; // The step and the share that the load is for.
    Grid gustyLoad_;
    Grid wideLoad_;
    std::vector<Grid> blurs_;
    std::vector<Grid> sums_;
};

} // namespace khamsin
