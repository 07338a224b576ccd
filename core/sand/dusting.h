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

/// Sand blows in from upwind.
bool isSupplied(const Desert& desert);

/// What a simulation carries the share below as, and its value if it has one.
constexpr const char* loadShareName = "load-share";
std::optional<float> carriedLoadShare(const Desert& desert);

/// The share of a full load that a step carries, so that the air holds no more than a third of a thin sheet of sand. A
/// step then stands for that much less time.
class Dusting {
public:
    explicit Dusting(const Desert& desert);

    /// If not, the share is always 1.
    bool matters() const { return wraps_ || laidShare_ < 1; }
    /// Given the `last`, if there was one.
    float loadShare(const Desert& desert, std::optional<float> last) const;

private:
    bool wraps_;
    double laidVolume_;
    double laidShare_ = 1;
};

} // namespace khamsin
