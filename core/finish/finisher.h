#pragma once

#include "core/desert/desert.h"
#include "core/grid/region.h"

#include <optional>

namespace khamsin {

/// The ground that is seen and exported: a desert's rock and sand, with its paths cut in, its clearings swept and its
/// dunes lowered. The layers themselves keep what was there, so each of those can be taken back at any time.
class Finisher {
public:
    Finisher();
    explicit Finisher(const Desert& desert);
    ~Finisher();

    /// Catches up with the desert, which must then stay as it is while the grids are read.
    void update(const Desert& desert);
    /// The same, when the layers have changed only within `changed` since the last update. Returns the samples in which
    /// the grids may have changed.
    Region update(const Desert& desert, const Region& changed);

    const Grid& rock() const;
    const Grid& sand() const;
    /// Up to 1 on roads and pads, and down to −1 on the floors of canyons and rivers. Empty without paths.
    const Grid& paving() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// A desert whose rock and sand are the finished ones, with its objects settled on them, to export; nothing if they
/// already are. It keeps its paths, for their masks, and so must not be finished again.
std::optional<Desert> finishedCopy(const Desert& desert);

} // namespace khamsin
