#include "core/bedrock/craters.h"

#include "core/bedrock/scatter.h"
#include "core/desert/masking.h"
#include "core/grid/resample.h"
#include "core/settings/folded.h"
#include "core/support/easing.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

enum class Profile { Bowl, Peak, Irregular };

struct CraterOptions {
    Scatter scatter{.count = 20, .minDiameter = 15, .maxDiameter = 120, .distribution = 1.5};
    Profile profile = Profile::Bowl;
    double depth = 1;
    double rimNoise = 0.3;
    double keepDetail = 4;
    double maxRelief = 100000;
};

/// A crater's section, with the floor at −1 and the radius at 1 where the ejecta end.
struct Section {
    float rimAt;
    float rimHeight;
    float depthOverDiameter; ///< From the rim to the floor.
    float wander;            ///< Of the rim, at full rim noise, as a share of its radius.
    /// Inside the rim: 0 on the floor and 1 at the rim, at a share of the rim's radius.
    float (*inside)(float);

    float at(float radius) const {
        if (radius < rimAt)
            return -1 + (1 + rimHeight) * inside(radius / rimAt);
        const float left = std::max(1 - radius, 0.0F) / (1 - rimAt);
        return rimHeight * left * left * (1.7F - 0.7F * left);
    }
};

float bowl(float share) {
    return share * share * (1.15F - 0.15F * share * share);
}

float floorWithPeak(float share) {
    const float wall = std::max(share - 0.3F, 0.0F) / 0.7F;
    return 0.39F * (1 - ease(0.0F, 0.3F, share)) + wall * wall * wall * (1.6F - 0.6F * wall);
}

float slumpedFloor(float share) {
    return 0.32F * (1 - ease(0.0F, 0.35F, share)) + 0.45F * ease(0.35F, 0.64F, share) +
           0.55F * ease(0.7F, 1.1F, share) / ease(0.7F, 1.1F, 1.0F);
}

constexpr std::array<Section, 3> sections{{{0.81F, 0.40F, 0.22F, 0.12F, bowl},
                                           {0.83F, 0.34F, 0.135F, 0.12F, floorWithPeak},
                                           {0.82F, 0.29F, 0.095F, 0.35F, slumpedFloor}}};

bool isLevelEnough(const Grid& rock, const Disc& disc, double maxRelief) {
    const MapGeometry& map = disc.map;
    float lowest = std::numeric_limits<float>::max();
    float highest = -lowest;
    for (int y = 0; y < disc.region.size.height && highest - lowest <= maxRelief; ++y) {
        const float* row = rock[sampleAt(disc.region.top + y, map.size.height, map.edges)];
        for (int x = 0; x < disc.region.size.width; ++x) {
            if (const Point offset = disc.offsetOf(x, y); offset.dot(offset) <= disc.radius * disc.radius) {
                const float height = row[sampleAt(disc.region.left + x, map.size.width, map.edges)];
                lowest = std::min(lowest, height);
                highest = std::max(highest, height);
            }
        }
    }
    return highest - lowest <= maxRelief;
}

void digCrater(Grid& rock, const Site& site, const CraterOptions& options) {
    const Disc& disc = site.disc;
    const MapGeometry& map = disc.map;
    const Section& section = sections[std::size_t(options.profile)];
    const auto scale = float(options.depth * 2 * disc.radius * section.depthOverDiameter / (1 + section.rimHeight));
    const auto noise = float(options.rimNoise);
    const RingNoise outline(site.key, 2, 14, 1);
    const RingNoise ribs(site.key + 1, 5, 40, 0.6);

    Grid ground = cutOut(rock, disc.region, map.edges);
    // The impact wipes out the old ground's forms, and leaves its lie and its grain.
    const Grid lie = blurred(ground, disc.radius / 2 / map.cell, Edges::Open);
    const Grid grainless = blurred(ground, std::min(options.keepDetail, disc.radius) / 2 / map.cell, Edges::Open);
    disc.forEachSample([&](int x, int y, Point offset) {
        const auto round = float(offset.length() / disc.radius);
        if (round >= 1)
            return;
        // The outline wanders less towards the centre and the end of the ejecta, which so stay where they are.
        const float freedom = ease(0.0F, 0.5F, round) * (1 - ease(0.55F, 1.0F, round) * ease(0.75F, 1.0F, round));
        const float radius = round * (1 + noise * section.wander * freedom * outline(offset));
        const float ribbed = 1 - ease(0.0F, 0.55F, std::abs(radius - section.rimAt));
        const float fadeOut = 1 - ease(0.9F, 1.0F, round);
        const float shape = section.at(radius) + 0.12F * noise * ribbed * ribs(offset);
        ground[y][x] += scale * shape * fadeOut + (lie[y][x] - grainless[y][x]) * (1 - ease(0.6F, 1.0F, round));
    });
    pasteIn(rock, ground, disc.region, map.edges);
}

void digCraters(Desert& desert, const CraterOptions& options, ToolRun& run) {
    Grid rock = desert.layer(Layer::Bedrock);
    const ValueRange range = rangeOf(rock);
    const auto suits = [&](const Disc& disc) {
        return range.max - range.min <= options.maxRelief || isLevelEnough(rock, disc, options.maxRelief);
    };
    const std::vector<Site> sites = scatterSites(desert, options.scatter, suits, run);
    for (std::size_t i = 0; i < sites.size(); ++i) {
        checkIn(run.progress, double(i) / double(sites.size()));
        digCrater(rock, sites[i], options);
    }
    replaceThroughMask(desert, Layer::Bedrock, std::move(rock));
}

} // namespace

Tool cratersTool() {
    using Kind = Parameter::Kind;
    ParameterTable<CraterOptions> table;
    addScatterParameters(table);
    table.add(
        &CraterOptions::profile,
        choiceParameter(
            "profile", Core::tr("Profile"),
            Core::tr("A deep bowl, a wide floor with a central peak, or a shallow, slumped hollow with a bench."),
            {{"bowl", Core::tr("Bowl")}, {"peak", Core::tr("Central peak")}, {"irregular", Core::tr("Irregular")}}));
    table.add(&CraterOptions::depth,
              {"depth", Core::tr("Depth"), "×", Kind::Linear, 0, 3,
               Core::tr("At 1, the rim is above the floor by 0.22, 0.135 or 0.095 of the diameter, by profile.")});
    table.add(&CraterOptions::rimNoise, folded({"rim-noise", Core::tr("Rim noise"), "", Kind::Linear, 0, 1,
                                                Core::tr("How ragged and ribbed the rim is.")}));
    table.add(&CraterOptions::keepDetail,
              folded({"keep-detail", Core::tr("Surface noise to keep"), "m", Kind::Wide, 0, 1000,
                      Core::tr("The old ground's relief that is finer than this stays in the crater.")}));
    table.add(
        &CraterOptions::maxRelief,
        folded(Parameter{"max-relief", Core::tr("Greatest relief beneath"), "m", Kind::Wide, 0, 100000,
                         Core::tr("None is scattered where the rock under it varies by more than this. Set it below a "
                                  "fault's throw to keep them off the fault.")})
            .onlyFor("at", {"none"}));
    table.add(&CraterOptions::scatter, &Scatter::seed, seedParameter());
    return Tool{"craters", Core::tr("Craters"), Core::tr("Digs one impact crater, or scatters many."), {Layer::Bedrock}}
        .running(digCraters, table);
}

} // namespace khamsin
