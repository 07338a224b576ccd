#include "editor/viewport/view_budget.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace khamsin {

void ViewBudget::observe(Seconds now, const WorkTime& worked) {
    constexpr Seconds memory(0.7);
    if (now <= observed_)
        return;
    const Seconds span = now - std::exchange(observed_, now);
    const WorkTime before = std::exchange(worked_, worked);
    const double weight = 1 - std::exp(-span / memory);
    working_ = std::lerp(working_, (worked.all - before.all) / span, weight);
    takingSnapshots_ = std::lerp(takingSnapshots_, (worked.onSnapshots - before.onSnapshots) / span, weight);
}

Seconds ViewBudget::pauseAfter(Seconds frame) const {
    constexpr double leastForFrames = leastShare / 3;
    const double share = std::max({1 - working_, leastShare - takingSnapshots_, leastForFrames});
    return frame * (1 / share - 1);
}

} // namespace khamsin
