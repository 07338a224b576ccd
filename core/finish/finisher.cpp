#include "core/finish/finisher.h"

#include "core/finish/clearings.h"
#include "core/finish/excavation.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/tiles.h"
#include "core/objects/sinking.h"
#include "core/sand/troughs.h"
#include "core/support/angles.h"
#include "core/support/easing.h"

namespace khamsin {
namespace {

constexpr int side = Plot::side;
/// The slope at which sand is swept back, as a share of the repose angle.
constexpr double sweptShare = 0.72;

bool lowersDunes(const Desert& desert) {
    return desert.settings().dunes.height < 1 || !desert.layer(Layer::DuneHeight).empty();
}

/// The heights over which swept sand is rounded off, at its foot and at its top.
struct Rounding {
    float foot;
    float top;

    explicit Rounding(const Desert& desert)
        : foot(float(0.012 * desert.settings().dunes.size)), top(float(0.025 * desert.settings().dunes.size)) {}

    /// A ceiling that is this far above the sand has no effect on it.
    float clearance() const { return foot + top; }
    float swept(float depth, float headroom) const {
        const float above = headroom > 0 ? headroom : 0;
        const float room = above * (above / (above + foot));
        const float left = softMin(depth, room, room < top ? room : top);
        return left > 0 ? left : 0;
    }
};

/// Heights rounded up to a power of two above `base`, so that dunes can grow for a long time under what was worked out.
float roomyTop(float base, float needed) {
    return base + std::exp2(std::ceil(std::log2(std::max(needed - base, 1.0F))));
}

} // namespace

struct Finisher::State {
    struct Tile {
        float top = -Plot::noCeiling; ///< The ceiling is right for sand up to here.
        float bottom = 0;
        std::uint64_t signature = 0;
        // Only where a path reaches.
        std::unique_ptr<Plot::Values> ceiling{};
        std::unique_ptr<Plot::Values> undug{};
    };

    struct Uses {
        bool paths = false;
        bool clearings = false;
        bool lowering = false;

        bool operator==(const Uses&) const = default;
    };

    using DigInputs = std::tuple<Earthworks, std::uint64_t, double>;
    using ClearingInputs = std::tuple<std::uint64_t, std::uint64_t, double, double>;

    /// `changed` is where the layers may have changed. Returns where the results may have.
    Region update(const Region& changed, bool whole);
    void start();
    Region updateClearings(const Region& changed, bool whole);
    /// True if it has dug anew.
    bool updateRock(Tile& tile, const Region& region, bool layersChanged, bool rockChanged, bool pathsChanged);
    void updateSand(const Tile& tile, const Region& region);
    float sandSlope() const { return slopeOf(sweptShare * desert->settings().sand.repose); }

    const Desert* desert = nullptr;
    MapGeometry map;
    Uses uses;
    Grid rock;
    Grid sand;
    Grid paving;
    Grid troughs;
    Grid clearings; // Their ceiling.
    float clearingsTop = 0;
    std::optional<ClearingInputs> clearingInputs;
    DigInputs digInputs;
    std::optional<Excavation> excavation;
    Tiling tiling;
    std::vector<Tile> tiles;
};

void Finisher::State::start() {
    const auto gridIf = [&](bool needed) { return needed ? Grid(map.size) : Grid(); };
    rock = gridIf(uses.paths);
    paving = gridIf(uses.paths);
    sand = gridIf(uses.paths || uses.clearings || uses.lowering);
    troughs = clearings = {};
    clearingInputs.reset();
    digInputs = {};
    tiling = {map.size, {side, side}};
    tiles = std::vector<Tile>(sand.empty() ? 0 : tiling.count().samples());
}

Region Finisher::State::updateClearings(const Region& changed, bool whole) {
    constexpr int followed = 80; // How far the slopes around a stroke are followed, in samples.
    const Settings& settings = desert->settings();
    const ClearingInputs inputs{desert->revision(Layer::KeepClear), desert->revision(Layer::Bedrock),
                                settings.sand.repose, settings.dunes.size};
    if (whole) {
        const float highest = rangeOf(desert->layer(Layer::Bedrock)).max;
        const float top =
            roomyTop(highest, highest + rangeOf(desert->layer(Layer::Sand)).max + Rounding(*desert).clearance());
        // A ceiling for a higher top would be centimetres off what is exported.
        if (clearingInputs != inputs || top != clearingsTop) {
            clearings = ceilingOfClearings(*desert, changed, sandSlope(), top);
            clearingsTop = top;
            clearingInputs = inputs;
        }
        return changed;
    }
    if (clearingInputs == inputs)
        return changed;
    // The next whole update works it out again, with what lies further off.
    const Region region = changed.grown(followed).clipped(map.size);
    const Region context = region.grown(followed).clipped(map.size);
    pasteIn(clearings,
            cutOut(ceilingOfClearings(*desert, context, sandSlope(), clearingsTop),
                   {region.left - context.left, region.top - context.top, region.size}, Edges::Open),
            region, Edges::Open);
    return region;
}

bool Finisher::State::updateRock(Tile& tile, const Region& region, bool layersChanged, bool rockChanged,
                                 bool pathsChanged) {
    const Grid& base = desert->layer(Layer::Bedrock);
    if (layersChanged) {
        std::array<float, side> lowest{};
        std::array<float, side> highest{};
        lowest.fill(Plot::noCeiling);
        highest.fill(-Plot::noCeiling);
        for (int y = region.top; y < region.bottom(); ++y) {
            const float* ground = base[y] + region.left;
            const float* depth = desert->layer(Layer::Sand)[y] + region.left;
            for (int x = 0; x < region.size.width; ++x) {
                const float surface = ground[x] + depth[x];
                lowest[x] = ground[x] < lowest[x] ? ground[x] : lowest[x];
                highest[x] = surface > highest[x] ? surface : highest[x];
            }
        }
        const float needed = std::ranges::max(highest) + Rounding(*desert).clearance();
        if (rockChanged || needed > tile.top) {
            tile.bottom = std::ranges::min(lowest);
            tile.top = roomyTop(tile.bottom, needed);
            pathsChanged = true;
        }
    }
    if (!pathsChanged || !excavation)
        return false;
    const std::vector<Excavation::Reach> reaches = excavation->reachesInto(region, {tile.bottom, tile.top});
    const std::uint64_t signature = excavation->signatureOf(reaches);
    const bool samePaths = std::exchange(tile.signature, signature) == signature;
    if (samePaths && !rockChanged)
        return false;

    Plot plot{};
    plot.ceiling.fill(Plot::noCeiling);
    for (int y = 0; y < region.size.height; ++y)
        std::copy_n(base[region.top + y] + region.left, region.size.width, plot.rock.begin() + y * side);
    if (samePaths && tile.undug && *tile.undug == plot.rock)
        return false;
    tile.undug = reaches.empty() ? nullptr : std::make_unique<Plot::Values>(plot.rock);
    for (const Excavation::Reach& reach : reaches)
        excavation->dig(reach, plot);
    for (int y = 0; y < region.size.height; ++y) {
        std::copy_n(plot.rock.begin() + y * side, region.size.width, rock[region.top + y] + region.left);
        std::copy_n(plot.paving.begin() + y * side, region.size.width, paving[region.top + y] + region.left);
    }
    tile.ceiling = reaches.empty() ? nullptr : std::make_unique<Plot::Values>(plot.ceiling);
    return true;
}

void Finisher::State::updateSand(const Tile& tile, const Region& region) {
    const Rounding rounding(*desert);
    const auto height = float(desert->settings().dunes.height);
    const int width = region.size.width;
    std::array<float, side> ones{};
    ones.fill(1);
    const std::array<float, side> zeros{};
    for (int y = region.top; y < region.bottom(); ++y) {
        const auto rowOf = [&](const Grid& grid) { return grid[y] + region.left; };
        const float* base = rowOf(desert->layer(Layer::Bedrock));
        float* __restrict depth = sand[y] + region.left;
        std::copy_n(rowOf(desert->layer(Layer::Sand)), width, depth);
        if (!troughs.empty()) {
            const Grid& painted = desert->layer(Layer::DuneHeight);
            const float* share = painted.empty() ? ones.data() : rowOf(painted);
            const Grid& frozen = desert->layer(Layer::Freeze);
            const float* held = frozen.empty() ? zeros.data() : rowOf(frozen);
            const float* level = rowOf(troughs);
            for (int x = 0; x < width; ++x) {
                const float under = level[x] > base[x] ? level[x] - base[x] : 0;
                depth[x] -= (1 - mix(height, 1, held[x]) * share[x]) * (depth[x] > under ? depth[x] - under : 0);
            }
        }
        if (!clearings.empty()) {
            const float* ceiling = rowOf(clearings);
            for (int x = 0; x < width; ++x)
                depth[x] = rounding.swept(depth[x], ceiling[x] - base[x]);
        }
        if (tile.ceiling) {
            const float* ceiling = tile.ceiling->data() + (y - region.top) * side;
            const float* dug = rowOf(rock);
            // Fill takes the place of sand, rather than lifting it.
            for (int x = 0; x < width; ++x)
                depth[x] = rounding.swept(depth[x] - (dug[x] > base[x] ? dug[x] - base[x] : 0), ceiling[x] - dug[x]);
        }
    }
}

Region Finisher::State::update(const Region& changed, bool whole) {
    const Uses now{!desert->earthworks.empty(), !desert->layer(Layer::KeepClear).empty(), lowersDunes(*desert)};
    const bool afresh = now != uses || map != desert->map();
    uses = now;
    map = desert->map();
    if (afresh)
        start();
    if (sand.empty() && !afresh)
        return changed;
    const bool crossesAnEdge = map.edges == Edges::Wrap && changed.clipped(map.size).size != changed.size;
    whole = whole || afresh || crossesAnEdge;
    const Region stale = whole ? Region{0, 0, map.size} : changed.clipped(map.size);
    if (sand.empty())
        return stale;
    if (uses.lowering && whole)
        troughs = resampleSmoothly(troughLevel(*desert), map.size, map.edges);
    const Region swept = uses.clearings ? updateClearings(stale, whole) : stale;

    const DigInputs inputs{desert->earthworks, desert->revision(Layer::Bedrock), desert->settings().sand.repose};
    const bool rockChanged = std::get<1>(inputs) != std::get<1>(digInputs);
    const bool pathsChanged = std::exchange(digInputs, inputs) != inputs;
    if (uses.paths && pathsChanged)
        excavation.emplace(*desert, sandSlope());

    std::vector<Region> touched(tiling.count().height);
    tiling.forEachRowOfTiles(ignoreProgress, [&](int row) {
        for (int column = 0; column < tiling.count().width; ++column) {
            const Region region = tiling.at(column, row);
            const auto meets = [&](const Region& other) {
                return other.left < region.right() && other.right() > region.left && other.top < region.bottom() &&
                       other.bottom() > region.top;
            };
            Tile& tile = tiles[tiling.indexOf(region.left, region.top)];
            if ((uses.paths && updateRock(tile, region, meets(stale), rockChanged && meets(stale), pathsChanged)) ||
                meets(swept)) {
                updateSand(tile, region);
                touched[row] = touched[row].united(region);
            }
        }
    });
    Region all;
    for (const Region& region : touched)
        all = all.united(region);
    return all;
}

Finisher::Finisher() : state_(std::make_unique<State>()) {}

Finisher::Finisher(const Desert& desert) : Finisher() {
    update(desert);
}

Finisher::~Finisher() = default;

void Finisher::update(const Desert& desert) {
    state_->desert = &desert;
    state_->update({}, true);
}

Region Finisher::update(const Desert& desert, const Region& changed) {
    state_->desert = &desert;
    return state_->update(changed, false);
}

const Grid& Finisher::rock() const {
    return state_->rock.empty() ? state_->desert->layer(Layer::Bedrock) : state_->rock;
}

const Grid& Finisher::sand() const {
    return state_->sand.empty() ? state_->desert->layer(Layer::Sand) : state_->sand;
}

const Grid& Finisher::paving() const {
    return state_->paving;
}

std::optional<Desert> finishedCopy(const Desert& desert) {
    const Finisher ground(desert);
    Props props = desert.scenery.props;
    seat(props, {desert.map(), ground.rock(), ground.sand()}, desert.settings());
    if (&ground.sand() == &desert.layer(Layer::Sand) && props == desert.scenery.props)
        return std::nullopt;
    Desert copy = desert;
    copy.scenery.props = props;
    // Not as edits, which would drop the carried state.
    copy.evolving(Layer::Bedrock) = ground.rock();
    copy.evolving(Layer::Sand) = ground.sand();
    return copy;
}

} // namespace khamsin
