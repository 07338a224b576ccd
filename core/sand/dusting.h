#pragma once

#include "core/desert/desert.h"
#include "core/sand/model.h"

namespace khamsin {

/// The mean depth of all the sand, on the ground and moving, in metres.
double meanDepth(const Desert& desert);

/// The depth that the wind holds over flat ground.
inline float fullLoad(double cell) {
    return model::flux / model::speed * float(cell);
}

/// The name under which a simulation carries the share below.
constexpr const char* carriedLoadShare = "load-share";

/// The share of a full load that a step carries, so that the air holds no more than a third of a thin sheet of sand. A
/// step then stands for that much less time.
class Dusting {
public:
    explicit Dusting(const Desert& desert);

    /// If not, the share is always 1.
    bool wasLaid() const { return laid_ < 1; }
    float loadShare(const Desert& desert) const;

private:
    double laid_; // The share for the sand as it was laid.
};

} // namespace khamsin
