#include "core/bedrock/mesas.h"

#include "core/bedrock/scatter.h"
#include "core/desert/masking.h"
#include "core/grid/distance.h"
#include "core/grid/fractal.h"
#include "core/grid/patches.h"
#include "core/support/angles.h"
#include "core/support/easing.h"
#include "core/support/random.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

struct MesaOptions {
    Scatter scatter{.count = 4, .minDiameter = 25, .maxDiameter = 180, .distribution = 1};
    double height = 40;
    double cliff = 0.5;
    double talus = 32;
    double ragged = 0.5;
    double hardness = 0.9;
};

/// How far the ground lies below the cap, at a distance outside it: a cliff with one ledge, then talus that flares.
class Flank {
public:
    Flank(const MesaOptions& options, double cell)
        : height_(float(options.height)), cliff_(float(options.cliff * options.height)),
          cliffRun_(std::max(cliff_ / slopeOf(76), float(1.5 * cell))), slope_(slopeOf(options.talus)) {}

    float cliffRun() const { return cliffRun_; }
    /// It goes on below the height asked for, to meet ground that falls away.
    float run() const { return cliffRun_ + (2.6F * height_ - cliff_) / slope_; }

    float dropAt(float distance) const {
        const float down = distance / cliffRun_;
        const float cliff = cliff_ * (0.55F * ease(0.0F, 0.45F, down) + 0.45F * ease(0.55F, 1.0F, down));
        const float straight = slope_ * std::max(distance - cliffRun_, 0.0F);
        const float flare = std::max(straight - 0.55F * (height_ - cliff_), 0.0F);
        return cliff + straight - 0.5F * flare * flare / (flare + 0.2F * height_ + 1e-6F);
    }

private:
    float height_;
    float cliff_;
    float cliffRun_;
    float slope_;
};

/// Turns over the islands and holes of a shape that have fewer than `least` samples.
void removeSpecks(Grid& field, double least) {
    forEachPatch(field, [&](std::span<const Sample> patch) {
        if (double(patch.size()) < least)
            for (const auto [x, y] : patch)
                field[y][x] = -field[y][x];
    });
}

/// Positive on the cap: an ellipse with bays and buttresses.
Grid capField(const Site& site, const Disc& whole, double ragged) {
    const double radius = std::min(site.disc.radius, 0.6 * whole.radius);
    const MapGeometry patch{{std::max(whole.region.size.width, 2), std::max(whole.region.size.height, 2)},
                            whole.map.cell};
    const Point corner = whole.offsetOf(0, 0);
    const Grid noise = fractalNoise(patch, {NoiseType::Perlin, radius, 5, 0.47, int(site.key & 0xffffff), corner});
    const double angle = std::numbers::pi * randomUnit({site.key, -1});
    const Point axis{std::cos(angle), std::sin(angle)};
    const double stretch = 1 + 0.6 * std::min(2 * ragged, 1.0) * randomUnit({site.key, -2});
    Grid field(whole.region.size);
    whole.forEachSample([&](int x, int y, Point offset) {
        const double out = Point{offset.dot(axis), offset.dot(axis.turnedRight()) * stretch}.length() / radius;
        field[y][x] = float(1 - out + 0.9 * ragged * noise[y][x] * ease(0.0, 0.7, out) * (1 - ease(1.2, 1.6, out)));
    });
    // A speck of cap would stand as a spire.
    removeSpecks(field, std::min(std::pow(0.25 * radius / whole.map.cell, 2), field.size().samples() / 16.0));
    return field;
}

void raiseMesa(Grid& rock, Grid& hardness, const Site& site, double ground, const MesaOptions& options) {
    const MapGeometry& map = site.disc.map;
    const Flank flank(options, map.cell);
    const Disc whole(map, site.disc.centre, 1.7 * site.disc.radius + flank.run());
    const Grid distance = distanceOutside(capField(site, whole, options.ragged));
    const RingNoise gullies(site.key, 8, 60, 0.7);
    const auto top = float(ground + options.height);
    Grid heights = cutOut(rock, whole.region, map.edges);
    Grid hard = cutOut(hardness, whole.region, map.edges);
    whole.forEachSample([&](int x, int y, Point offset) {
        const float out = distance[y][x] * float(map.cell);
        if (out > flank.run())
            return;
        const float talus = std::max(out - flank.cliffRun(), 0.0F);
        const float rib =
            0.22F * float(options.ragged) * gullies(offset) * talus / (1 + talus / float(options.height + 1e-6));
        const float rise = std::max(top - flank.dropAt(out + rib) - heights[y][x], 0.0F);
        const float fade =
            (1 - ease(0.7F, 1.0F, out / flank.run())) * float(1 - ease(0.85, 1.0, offset.length() / whole.radius));
        // The cap is level even where the old ground stood higher.
        const float cap = 1 - ease(0.0F, flank.cliffRun(), out);
        heights[y][x] = out <= 0 ? top : heights[y][x] + fade * rise + cap * std::min(top - heights[y][x], 0.0F);
        hard[y][x] = std::max(hard[y][x], float(options.hardness) * (1 - ease(0.8F, 1.3F, out / flank.cliffRun())));
    });
    pasteIn(rock, heights, whole.region, map.edges);
    pasteIn(hardness, hard, whole.region, map.edges);
}

void raiseMesas(Desert& desert, const MesaOptions& options, ToolRun& run) {
    const MapGeometry map = desert.map();
    const std::vector<Site> sites = scatterSites(desert, options.scatter, [](const Disc&) { return true; }, run);
    Grid rock = desert.layer(Layer::Bedrock);
    Grid hardness = desert.filled(Layer::Hardness);
    for (std::size_t i = 0; i < sites.size(); ++i) {
        checkIn(run.progress, double(i) / double(sites.size()));
        const Point centre = sites[i].disc.centre;
        raiseMesa(rock, hardness, sites[i], valueAt(desert.layer(Layer::Bedrock), map, centre.east, centre.south),
                  options);
    }
    replaceThroughMask(desert, Layer::Bedrock, std::move(rock));
    replaceThroughMask(desert, Layer::Hardness, std::move(hardness));
}

} // namespace

Tool mesasTool() {
    using Kind = Parameter::Kind;
    ParameterTable<MesaOptions> table;
    addScatterParameters(table);
    table.add(&MesaOptions::height, {"height", Core::tr("Height"), "m", Kind::Logarithmic, 0.1, 10000,
                                     Core::tr("From the ground to the cap.")});
    table.add(&MesaOptions::cliff, {"cliff", Core::tr("Cliff"), "", Kind::Linear, 0, 1,
                                    Core::tr("The share of that height that is cliff; the rest is talus.")});
    table.add(&MesaOptions::talus, {"talus", Core::tr("Talus angle"), "°", Kind::Linear, 10, 60,
                                    Core::tr("The slope of the rubble under the cliff.")});
    table.add(&MesaOptions::ragged, {"ragged", Core::tr("Raggedness"), "", Kind::Linear, 0, 1,
                                     Core::tr("How deeply bays and gullies cut the outline. At 0 it is a circle.")});
    table.add(&MesaOptions::hardness,
              {"hardness", Core::tr("Cap hardness"), "", Kind::Linear, 0, 1,
               Core::tr("Goes into the hardness layer, so that erosion spares the cap and the cliff.")});
    table.add(&MesaOptions::scatter, &Scatter::seed, seedParameter());
    return Tool{
        .key = "mesas",
        .label = Core::tr("Mesas"),
        .help = Core::tr("Raises mesas and buttes, with flat caps, cliffs and talus. Diameters are those of the caps."),
        .writes = {Layer::Bedrock, Layer::Hardness},
        .slow = true}
        .running(raiseMesas, table);
}

} // namespace khamsin
