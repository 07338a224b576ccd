#include "core/sand/sources.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/model.h"
#include "core/sand/moisture.h"
#include "core/support/durations.h"

#include <numeric>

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
    const Grid none({map.size.width, 1});
    // No more at once than slopes can shed before the next time; and a source that is a dune deep gives no more.
    const auto depth = float(std::min(settings.sand.sourceRate * seconds / secondsInAYear, map.cell / 2));
    const auto full = float(model::duneAspect * std::max(settings.dunes.size, model::smallestDune * map.cell));
    Grid& sand = desert.evolving(Layer::Sand);
    std::vector<double> given(map.size.height);
    std::vector<double> taken(map.size.height);
    forEachRow(map.size, [&](int y) {
        const float* start = laid.empty() ? none[0] : laid[y];
        const float* strength = strengths[y];
        float* row = sand[y];
        for (int x = 0; x < map.size.width; ++x) {
            if (strength[x] == 0)
                continue;
            const float before = row[x];
            row[x] = std::clamp(before + strength[x] * depth, 0.0F, std::max(before, start[x] + full));
            (row[x] > before ? given : taken)[y] += std::abs(row[x] - before);
        }
    });
    desert.clock.sandIn += map.cell * map.cell * std::accumulate(given.begin(), given.end(), 0.0);
    desert.clock.sandOut += map.cell * map.cell * std::accumulate(taken.begin(), taken.end(), 0.0);
}

} // namespace khamsin
