#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// Which wind blows at each step. A step always moves the same sand, so a wind gets steps by the sand that it moves.
class Seasons {
public:
    explicit Seasons(const Desert& desert);

    /// Its place among prevailingWinds().
    std::size_t windAt(std::int64_t step) const;

private:
    double stepsInARound_;
    std::vector<double> ends_; // Of each wind's turn, as a share of the round.
};

} // namespace khamsin
