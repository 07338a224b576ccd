#include "core/bedrock/strata.h"

#include "core/bedrock/beds.h"
#include "core/desert/masking.h"
#include "core/grid/parallel.h"
#include "core/support/angles.h"
#include "core/support/easing.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

struct StrataOptions {
    double thickness = 10;
    double variation = 0.7;
    double dip = 0;
    double towards = 90;
    double hardness = 0.85;
    double ledges = 0.4;
    int seed = 1;
};

/// How far a bed has sunk at each place. A tilt cannot tile, so on a wrapping map the beds fold: they dip at the full
/// angle through the middle, and rise again across the edges.
class Tilt {
public:
    Tilt(const MapGeometry& map, const StrataOptions& options) : map_(map) {
        const Vector2 down = downwind(options.towards + 180);
        slope_ = Point{down.east, down.south} * slopeOf(options.dip);
    }

    double eastward(int x) const { return slope_.east * run(x * map_.cell, map_.widthMetres()); }
    double southward(int y) const { return slope_.south * run(y * map_.cell, map_.heightMetres()); }

private:
    double run(double metres, double side) const {
        const double perRadian = side / (2 * std::numbers::pi);
        return map_.edges == Edges::Wrap ? perRadian * std::sin((metres - side / 2) / perRadian) : metres - side / 2;
    }

    MapGeometry map_;
    Point slope_;
};

void layStrata(Desert& desert, const StrataOptions& options, ToolRun& run) {
    const MapGeometry map = desert.map();
    const Tilt tilt(map, options);
    std::vector<double> sunkEastward(map.size.width);
    for (int x = 0; x < map.size.width; ++x)
        sunkEastward[x] = tilt.eastward(x);
    Grid rock = desert.layer(Layer::Bedrock);
    Grid hardness(map.size);
    forEachRow(map.size, run.progress, [&](int y) {
        Beds beds(options.variation, options.seed);
        const double sunk = tilt.southward(y);
        for (int x = 0; x < map.size.width; ++x) {
            const Beds::Place place = beds.placeOf((rock[y][x] + sunk + sunkEastward[x]) / options.thickness);
            const float share = benchAndCliff(place.share, float(options.ledges));
            rock[y][x] += float(options.thickness) * place.thickness * (share - place.share);
            // Each bed is soft below and hard above, so the hard part makes the cliff and caps the bench.
            const float cap = ease(0.35F, 0.45F, share) * (1 - ease(0.93F, 1.0F, share));
            hardness[y][x] = float(options.hardness) * cap * (1 - 0.3F * float(options.variation) * place.chance);
        }
    });
    replaceThroughMask(desert, Layer::Bedrock, std::move(rock));
    replaceThroughMask(desert, Layer::Hardness, std::move(hardness));
}

} // namespace

Tool strataTool() {
    using Kind = Parameter::Kind;
    ParameterTable<StrataOptions> table;
    table.add(&StrataOptions::thickness, {"thickness", Core::tr("Thickness"), "m", Kind::Logarithmic, 0.1, 2000,
                                          Core::tr("The height of a soft bed and a hard one together.")});
    table.add(&StrataOptions::variation, {"variation", Core::tr("Variation"), "", Kind::Linear, 0, 1,
                                          Core::tr("How much the beds differ in thickness and hardness.")});
    table.add(&StrataOptions::hardness, {"hardness", Core::tr("Hardness"), "", Kind::Linear, 0, 1,
                                         Core::tr("That of the hardest beds; the soft ones have 0.")});
    table.add(&StrataOptions::ledges,
              {"ledges", Core::tr("Ledges"), "", Kind::Linear, 0, 1,
               Core::tr("How far the hard beds already stand out. At 0 the rock keeps its shape.")});
    table.add(&StrataOptions::dip,
              {"dip", Core::tr("Dip"), "°", Kind::Linear, 0, 80,
               Core::tr("The tilt of the beds. On a wrapping map they fold instead, so that it tiles.")});
    table.add(&StrataOptions::towards, {"towards", Core::tr("Dips towards"), "°", Kind::Heading, 0, 360,
                                        Core::tr("The compass bearing along which the beds go down.")});
    table.add(&StrataOptions::seed, seedParameter());
    return Tool{"strata",
                Core::tr("Strata"),
                Core::tr("Lays hard and soft beds through the rock, and fills the hardness layer from them."),
                {Layer::Bedrock, Layer::Hardness}}
        .running(layStrata, table);
}

} // namespace khamsin
