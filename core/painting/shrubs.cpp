#include "core/painting/shrubs.h"

#include "core/bedrock/scatter.h"
#include "core/desert/masking.h"
#include "core/support/easing.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

struct ShrubOptions {
    Scatter scatter{.count = 100, .minDiameter = 4, .maxDiameter = 12, .distribution = 1.5};
    double cover = 1;
};

void plantShrubs(Desert& desert, const ShrubOptions& options, ToolRun& run) {
    const Edges edges = desert.map().edges;
    Grid plants = desert.filled(Layer::Vegetation);
    for (const Site& site : scatterSites(desert, options.scatter, [](const Disc&) { return true; }, run)) {
        checkIn(run.progress, 0.5);
        const Disc& disc = site.disc;
        if (disc.region.empty())
            continue;
        const RingNoise outline(site.key, 2, 7, 1);
        Grid patch = cutOut(plants, disc.region, edges);
        disc.forEachSample([&](int x, int y, Point offset) {
            const double out = offset.length() / disc.radius * (1.15 + 0.15 * std::max(outline(offset), -1.0F));
            patch[y][x] = std::max(patch[y][x], float(options.cover * (1 - ease(0.6, 1.0, out))));
        });
        pasteIn(plants, patch, disc.region, edges);
    }
    replaceThroughMask(desert, Layer::Vegetation, std::move(plants));
}

} // namespace

Tool shrubsTool() {
    ParameterTable<ShrubOptions> table;
    addScatterParameters(table);
    table.add(&ShrubOptions::cover, {"cover", Core::tr("Cover"), "", Parameter::Kind::Linear, 0, 1,
                                     Core::tr("How dense each one is at its middle.")});
    table.add(&ShrubOptions::scatter, &Scatter::seed, seedParameter());
    return Tool{"shrubs",
                Core::tr("Shrubs"),
                Core::tr("Plants clumps of vegetation, which gather sand into mounds."),
                {Layer::Vegetation}}
        .running(plantShrubs, table);
}

} // namespace khamsin
