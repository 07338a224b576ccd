#include "core/sand/sources.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/budget.h"
#include "core/sand/model.h"
#include "core/sand/moisture.h"
#include "core/support/durations.h"

namespace khamsin {
namespace {

bool shoresGive(const Desert& desert) {
    return desert.settings().water.shoreSand > 0 && !desert.layer(Layer::Moisture).empty();
}

Grid strengthsWithShores(const Desert& desert, double from) {
    const MapGeometry map = desert.map();
    const auto withShore = [share = float(desert.settings().water.shoreSand)](float painted, float air, float ground) {
        return painted + share * ease(0.5F, 0.75F, air) * (1 - ease(0.05F, 0.1F, ground));
    };
    return mapped(withShore, desert.filled(Layer::SandSource), resample(airHumidity(desert, from), map.size, map.edges),
                  desert.layer(Layer::Moisture));
}

} // namespace

bool hasSources(const Desert& desert) {
    return !desert.layer(Layer::SandSource).empty() || shoresGive(desert);
}

void advanceSources(Desert& desert, double from, double seconds) {
    const MapGeometry map = desert.map();
    const Settings& settings = desert.settings();
    const Grid withShores = shoresGive(desert) ? strengthsWithShores(desert, from) : Grid();
    const Grid& strengths = withShores.empty() ? desert.layer(Layer::SandSource) : withShores;
    const Grid& laid = desert.layer(Layer::StartingSand);
    // No more at once than slopes can shed before the next time; and a source that is a dune deep gives no more.
    const auto depth = float(std::min(settings.sand.sourceRate * seconds / secondsInAYear, map.cell / 2));
    const auto full = float(model::duneAspect * std::max(settings.dunes.size, model::smallestDune * map.cell));
    addSand(desert, [&](int x, int y, float there) {
        const float strength = strengths[y][x];
        return strength == 0
                   ? 0
                   : std::min(strength * depth, std::max((laid.empty() ? 0 : laid[y][x]) + full - there, 0.0F));
    });
}

} // namespace khamsin
