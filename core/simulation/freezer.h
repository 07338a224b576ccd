#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// Keeps frozen ground as it is while the sand moves. To the ground around it, it is a bed that gives and takes
/// whatever the wind and the slopes ask of it, so the two stay joined.
class Freezer {
public:
    explicit Freezer(const Desert& desert);

    /// Notes what the frozen ground holds.
    void hold(const Desert& desert);
    /// Puts that back, and enters the sand that this takes in the budget. A wrapping map keeps all its sand, so there
    /// the rest of `spare` makes it up.
    void restore(Desert& desert, Layer spare) const;

private:
    struct Run {
        int y;
        int left;
        int length;
        std::size_t kept; ///< Where its values start.
    };

    /// Returns the sum of what it has added.
    GridSize runsAsRows() const { return {int(samples_ / runs_.size()), int(runs_.size())}; }
    double putBack(Desert& desert, Layer layer, const std::vector<float>& values) const;

    std::vector<Run> runs_;
    std::size_t samples_ = 0;
    std::map<Layer, std::vector<float>> kept_;
};

} // namespace khamsin
