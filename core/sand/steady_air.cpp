#include "core/sand/steady_air.h"

#include "core/grid/per_sample.h"
#include "core/sand/flux_law.h"
#include "core/sand/model.h"
#include "core/sand/modes.h"

namespace khamsin {

SteadyAir steadyAir(const WindField& wind, const SandSettings& sand) {
    const VectorGrid& relative = wind.relative;
    const FluxLaw law(sand);
    const double flatFlux = law.flux(wind.flat.speed);
    if (flatFlux == 0) {
        const Grid calm(relative.east.size());
        return {{calm, calm}, calm, {}};
    }

    const Grid speed = mapped([](float east, float south) { return std::sqrt(east * east + south * south) + 1e-20F; },
                              relative.east, relative.south);
    const auto load = [law, flatFlux, flatSpeed = wind.flat.speed, cell = wind.map.cell](float times) {
        const double share = std::min<double>(law.flux(times * flatSpeed) / flatFlux, model::strongestLocalFlux);
        return float(share * model::flux / model::speed * cell);
    };
    const double hopOnTheFlat = longestHop(sand, wind.flat.speed) / wind.map.cell;
    const auto hop = [flat = float(hopOnTheFlat)](float times) { return flat * times * times; };
    const bool hopsShow = hop(rangeOf(speed).max) > model::saturationLength;
    return {{mapped(std::divides<>(), relative.east, speed), mapped(std::divides<>(), relative.south, speed)},
            mapped(load, speed),
            hopsShow ? mapped(hop, speed) : Grid()};
}

} // namespace khamsin
