#pragma once

#include "core/sand/dusting.h"
#include "core/simulation/blower.h"
#include "core/simulation/freezer.h"
#include "core/simulation/scales.h"
#include "core/simulation/seasons.h"
#include "core/wind/obstacles.h"

#include <tuple>

namespace khamsin {

/// One step, in order, with all that stays the same from one edit to the next.
class Stepper {
public:
    Stepper(const Desert& desert, std::optional<GridChoices> fixed);

    bool suits(const Desert& desert) const { return inputs_ == inputsOf(desert); }
    /// `winds` are another pointer whenever the rock or the `blocks` have changed.
    void step(Desert& desert, const std::shared_ptr<const WindFields>& winds, Blocks& blocks);

private:
    using Inputs = std::tuple<MapGeometry, Settings, int, std::uint64_t, std::uint64_t, std::uint64_t>;
    using CoverInputs = std::tuple<std::uint64_t, std::uint64_t, bool, bool, std::size_t>;

    static Inputs inputsOf(const Desert& desert);
    void advance(Desert& desert);
    Blower& blowerFor(const Desert& desert, std::size_t wind);
    float loadShareFor(Desert& desert) const;
    /// Lets plants take their turn if it is due. Null if there are neither plants nor moisture.
    const GroundCover* coverFor(Desert& desert, std::size_t wind, double seconds);
    /// Brings the carried shadow and speed-up up to date.
    void survey(Desert& desert, std::size_t wind, Blower& blower);

    Inputs inputs_;
    MapGeometry map_;
    Seasons seasons_;
    double secondsAtFullLoad_;
    std::optional<GridChoices> fixed_;
    Dusting dusting_;
    Ground ground_;
    Freezer freezer_;
    std::shared_ptr<const WindFields> winds_;
    std::map<std::size_t, Gusts> gusts_;
    std::map<std::size_t, Blower> blowers_;
    std::optional<CoverInputs> coverInputs_;
    GroundCover cover_;
    SandSweep sweep_;
};

} // namespace khamsin
