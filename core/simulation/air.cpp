#include "core/simulation/air.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/dusting.h"
#include "core/sand/modes.h"
#include "core/sand/moisture.h"
#include "core/sand/suspension.h"
#include "core/simulation/scales.h"
#include "core/simulation/seasons.h"

namespace khamsin {
namespace {

Grid saturationOf(const Desert& desert, const WindField& wind, GridSize size) {
    const Grid& moving = desert.layer(Layer::MovingSand);
    if (moving.empty() || !sandBlows(desert.settings()))
        return Grid(size);
    const MapGeometry map = desert.map();
    const float flatLoad = fullLoad(map.cell) * carriedLoadShare(desert).value_or(1);
    const float flying = TransportModes(desert.settings().sand).flying;
    const Grid plume =
        flying > 0 ? resample(Suspension(desert, wind).plume(desert, flatLoad), size, map.edges) : Grid(size);
    return mapped(
        [perFull = (1 - flying) / flatLoad](float low, float high) { return std::min(perFull * (low + high), 1.0F); },
        resample(moving, size, map.edges), plume);
}

} // namespace

const WindField& windNow(const Desert& desert, const WindFields& winds) {
    // A snapshot's winds may lag behind the settings.
    return winds[std::min(Seasons(desert).windAt(desert.clock.step), winds.size() - 1)];
}

Air airOver(const Desert& desert, const WindField& wind, GridSize size) {
    const Edges edges = desert.map().edges;
    const Grid east = resample(wind.relative.east, size, edges);
    const Grid south = resample(wind.relative.south, size, edges);
    const auto bearing = [](float eastward, float southward) {
        const auto turns = float(degrees(std::atan2(-eastward, southward)) / 360);
        return turns < 0 ? turns + 1 : turns;
    };
    const auto speed = [scale = float(wind.flat.speed) / Air::fastest](float eastward, float southward) {
        return std::min(scale * std::sqrt(eastward * eastward + southward * southward), 1.0F);
    };
    return {mapped(bearing, east, south), mapped(speed, east, south), saturationOf(desert, wind, size),
            hasMoisture(desert) ? resample(airHumidity(desert, wind.flat.from), size, edges) : Grid(size)};
}

} // namespace khamsin
