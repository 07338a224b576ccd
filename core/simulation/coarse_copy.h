#pragma once

#include "core/sand/dusting.h"

namespace khamsin {

/// Puts this sand on the ground, scaled so that meanDepth() becomes `depth`. The carried state is kept, since
/// starting the shadows afresh undercuts sheltered slopes for a while.
void setSand(Desert& desert, Grid sand, double depth);

/// A desert on a coarser grid, to simulate in place of a fine one.
class CoarseCopy {
public:
    /// Steps of either carry `loadShare` of a full load.
    CoarseCopy(const Desert& fine, const MapGeometry& map, float loadShare);

    Desert& desert() { return coarse_; }

    /// Hands what has happened to the copy back to the desert that it was made from. Sand that has not moved keeps
    /// its fine detail.
    void handBack(Desert& fine) const;

private:
    Desert coarse_;
    Grid sandBefore_;
    Grid rockBefore_; // Empty without abrasion.
    std::int64_t stepBefore_ = 0;
};

/// Levels the grooves that the end of a shadow cuts in a trough when it shifts, as it does on a change of grid.
void smoothTroughs(Desert& desert);

} // namespace khamsin
