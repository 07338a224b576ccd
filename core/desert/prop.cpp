#include "core/desert/prop.h"

#include "core/support/angles.h"

#include <tuple>

namespace khamsin {

std::array<double, 3> Prop::extent() const {
    const Triple& upright = mesh->extent;
    if (rolls() || lean == 0)
        return {size * upright[0], size * upright[1], size * upright[2]};
    const double standing = size * std::abs(std::cos(radians(lean)));
    const double lying = size * std::abs(std::sin(radians(lean)));
    return {size * upright[0], standing * upright[1] + lying * upright[2], lying * upright[1] + standing * upright[2]};
}

Point Prop::facing() const {
    return {std::sin(radians(turn)), -std::cos(radians(turn))};
}

std::array<double, 4> Prop::rotation() const {
    // It leans about its own x, and is then turned about y; both angles run clockwise.
    const double turnSine = std::sin(radians(-turn / 2));
    const double turnCosine = std::cos(radians(turn / 2));
    const double leanSine = std::sin(radians(-lean / 2));
    const double leanCosine = std::cos(radians(lean / 2));
    return {turnCosine * leanSine, turnSine * leanCosine, -turnSine * leanSine, turnCosine * leanCosine};
}

bool Prop::operator==(const Prop& other) const {
    const auto values = [](const Prop& prop) {
        return std::tie(prop.id, prop.shape, prop.at, prop.turn, prop.lean, prop.size, prop.density, prop.drag,
                        prop.deepest, prop.pinned, prop.base, prop.rock, prop.seat, prop.velocity, prop.climb,
                        prop.flying, prop.sinceMark);
    };
    return values(*this) == values(other) && (mesh == other.mesh || *mesh == *other.mesh);
}

const Prop* findProp(const Props& props, int id) {
    const auto found = std::ranges::lower_bound(props, id, {}, &Prop::id);
    return found != props.end() && found->id == id ? &*found : nullptr;
}

} // namespace khamsin
