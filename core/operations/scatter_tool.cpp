#include "core/operations/scatter_tool.h"

#include "core/desert/masking.h"
#include "core/finish/finisher.h"
#include "core/operations/object_options.h"
#include "core/operations/region_parameters.h"
#include "core/support/random.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

void scatterObjects(Desert& desert, const ObjectOptions& options, ToolRun& run) {
    constexpr int tries = 50;
    checkIn(run.progress, 0);
    needRoomForProps(options.count, desert);
    const MapGeometry map = desert.map();
    Prop model;
    describeProp(model, options, desert.scenery.props);
    const Point from = map.clamped(options.from.value_or(Point()));
    const Point to = map.clamped(options.to.value_or(map.extent()));
    const Grid open = opennessOf(desert);
    const Finisher finisher(desert);
    const Footing ground = footingOf(desert, finisher);
    const auto suits = [&](Point place, float chance) {
        const auto at = [&](const Grid& grid, float otherwise) {
            return grid.empty() ? otherwise : valueAt(grid, map, place.east, place.south);
        };
        const auto rise = [&](Point way) {
            return std::abs(ground.heightAt(place + way * map.cell) - ground.heightAt(place - way * map.cell));
        };
        return chance < at(open, 1) && at(finisher.paving(), 0) <= 0 &&
               std::hypot(rise({1, 0}), rise({0, 1})) < 1.6 * map.cell &&
               ground.heightAt(place) > desert.settings().water.level.value_or(-1e9);
    };
    int missing = options.count;
    for (int i = 0; i < options.count; ++i) {
        for (int attempt = 0; attempt < tries; ++attempt) {
            const auto random = [&](int which) {
                return randomUnit({options.seed, int(options.shape), i, attempt, which});
            };
            Prop prop = model;
            prop.at = {std::lerp(from.east, to.east, random(0)), std::lerp(from.south, to.south, random(1))};
            if (!suits(prop.at, random(2)))
                continue;
            prop.id = desert.scenery.nextId();
            prop.turn = std::floor(360 * random(3));
            prop.lean = prop.shape == Shape::Boulder ? std::floor(360 * random(5)) - 180 : 0;
            // Many small ones, and few large.
            prop.size =
                std::clamp(prop.size * std::pow(4, options.variety * (2 * std::pow(random(4), 1.6) - 1)), 0.01, 1000.0);
            putDown(prop, ground, desert.settings(), true);
            desert.scenery.props.push_back(prop);
            --missing;
            break;
        }
    }
    if (missing > 0)
        run.notes << Core::tr("Objects that found no open, dry and gentle ground: %1.").arg(missing);
}

} // namespace

Tool scatterTool() {
    ObjectTable table;
    addShapeParameters(table);
    table.add(&ObjectOptions::count,
              {"count", Core::tr("Count"), "", Kind::Integer, 1, 5000, Core::tr("How many to place.")});
    table.add(&ObjectOptions::variety, {"variety", Core::tr("Variety"), "", Kind::Linear, 0, 1,
                                        Core::tr("At 1, they run from a quarter of the size to four times it.")});
    addRegionParameters(table);
    addMatterParameters(table);
    table.add(&ObjectOptions::seed, seedParameter());
    const auto suggest = [](const MapGeometry& map, ValueRange) {
        ParameterValues values = middleOf(map, 0.3);
        values["shape"] = "boulder";
        return values;
    };
    return Tool{.key = "scatter",
                .label = Core::tr("Scatter"),
                .help = Core::tr("Places many objects at random, off roads, cliffs and water."),
                .writes = {},
                .suggest = suggest,
                .subject = Tool::Subject::Objects}
        .running(scatterObjects, table);
}

} // namespace khamsin
