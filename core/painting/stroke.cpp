#include "core/painting/stroke.h"

#include "core/grid/fractal.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/io/import/stamp.h"
#include "core/sand/drift.h"
#include "core/support/angles.h"
#include "core/support/easing.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/wind/prevailing.h"

namespace khamsin {
namespace {

constexpr double dabsAcross = 8;
/// What a dab adds at full strength: to heights as a share of the brush's size, and to factors outright.
constexpr double riseOverSize = 0.04;
constexpr double factorStep = 0.6;
constexpr double turnStep = 15;
constexpr double dialStep = 0.25;
constexpr double switchStep = 3; // For layers that are of use only at their ends.

/// Its use is in the values between its ends, so one stroke must not run through them all.
bool isADial(Layer layer) {
    return layer == Layer::SandSupply || layer == Layer::DuneHeight || layer == Layer::DuneScale;
}

Grid cutOutLayer(const Desert& desert, Layer layer, const Region& region) {
    return desert.layer(layer).empty() ? Grid(region.size, infoOf(layer).defaultValue)
                                       : cutOut(desert.layer(layer), region, desert.map().edges);
}

/// Adds `change` as far as the layer's limits allow, and leaves in it what was added.
void addToLayer(Desert& desert, Layer layer, const Region& region, Grid& change) {
    const Grid before = cutOutLayer(desert, layer, region);
    const auto added = [limits = infoOf(layer).limits](float value, float by) {
        return std::clamp(value + by, limits.min, limits.max);
    };
    const Grid after = mapped(added, before, change);
    pasteIn(desert.touchUp(layer), after, region, desert.map().edges);
    setEach(change, std::minus<>(), after, before);
}

/// The degrees clockwise from the way that the sand drifts to `way`.
float turnTowards(Point way, const Settings& settings) {
    const Rose winds = strongestWinds(settings);
    const Drift drift = driftOf(winds, settings.sand);
    const double usual = drift.steadiness > 0.01 ? drift.towards : winds.front().from + 180;
    return float(std::remainder(degrees(std::atan2(way.east, -way.south)) - usual, 360));
}

Layer paintedBy(const Brush& brush) {
    return brush.action == BrushAction::Steer ? Layer::WindTurn : brush.layer;
}

} // namespace

Stroke::Stroke(Brush brush) : brush_(std::move(brush)) {
    brush_.layer = paintedBy(brush_);
    if (brush_.action != BrushAction::Stamp)
        return;
    if (brush_.file.isEmpty())
        throw UsageError(Core::tr("A stamp needs a heightmap file. Choose one for the brush first."));
    stamp_ = readStamp(brush_.file);
}

std::vector<Layer> Stroke::layersOf(const Brush& brush) {
    const Layer layer = paintedBy(brush);
    return layer == Layer::Sand ? std::vector{Layer::Sand, Layer::StartingSand} : std::vector{layer};
}

void Stroke::extend(Desert& desert, const PathPoint& point, const Witness& witness) {
    const MapGeometry map = desert.map();
    const PathPoint from = last_.value_or(point);
    last_ = point;
    const Point way = point.at - from.at;
    const double length = way.length();
    if (brush_.action == BrushAction::Steer && length > 0)
        level_ = turnTowards(way, desert.settings());
    if (brush_.action == BrushAction::Steer && !level_)
        return;
    if (length == 0 || brush_.action == BrushAction::Stamp) {
        dab(desert, point, witness);
        sinceDab_ = 0;
        return;
    }
    constexpr double mostDabs = 100000; // For a path that runs absurdly far off the map.
    const double spacing = std::max({brush_.size / dabsAcross, map.cell / 2, length / mostDabs});
    const double first = std::max(spacing - sinceDab_, 0.0);
    const int dabs = int(std::floor((length - first) / spacing)) + 1;
    for (int i = 0; i < dabs; ++i) {
        const double share = (first + i * spacing) / length;
        dab(desert, {from.at + way * share, std::lerp(from.pressure, point.pressure, share)}, witness);
    }
    sinceDab_ = length - first - (dabs - 1) * spacing;
}

void Stroke::dab(Desert& desert, const PathPoint& point, const Witness& witness) {
    const MapGeometry map = desert.map();
    // A stamp is square, and may be turned.
    const bool stamps = brush_.action == BrushAction::Stamp;
    const Disc disc(map, point.at, std::max(brush_.size / 2, map.cell) * (stamps ? std::numbers::sqrt2 : 1));
    if (disc.region.empty())
        return;
    Grid change = fullChange(desert, disc);
    Grid mask = brush_.layer == Layer::Mask ? Grid(disc.region.size, 1) : cutOutLayer(desert, Layer::Mask, disc.region);
    if (brush_.layer != Layer::Mask && brush_.layer != Layer::Freeze && !desert.layer(Layer::Freeze).empty())
        setEach(
            mask, [](float open, float held) { return open * (1 - held); }, mask,
            cutOutLayer(desert, Layer::Freeze, disc.region));
    const auto strength = float(point.pressure * (stamps ? 1 : brush_.strength));
    const auto core = float(1 - std::max(brush_.falloff, map.cell / disc.radius));
    disc.forEachSample([&](int x, int y, Point offset) {
        change[y][x] *=
            strength * mask[y][x] * (stamps ? 1 : 1 - ease(core, 1.0F, float(offset.length() / disc.radius)));
    });

    witness(brush_.layer, disc.region);
    // Opening a mask where there is none starts a selection; closing one starts a protected patch.
    if (brush_.layer == Layer::Mask && desert.layer(Layer::Mask).empty() &&
        (stamps || brush_.action == BrushAction::Raise))
        desert.replace(Layer::Mask, Grid(map.size, 0));
    addToLayer(desert, brush_.layer, disc.region, change);
    // Painted sand survives a reset of the sand. Levelling dunes must not dig their like into the starting sand.
    const bool levels = brush_.action == BrushAction::Smooth || brush_.action == BrushAction::Flatten;
    if (brush_.layer == Layer::Sand && (!levels || desert.clock.step == 0)) {
        witness(Layer::StartingSand, disc.region);
        addToLayer(desert, Layer::StartingSand, disc.region, change);
    }
}

Grid Stroke::surfaceOf(const Desert& desert, const Region& region) const {
    Grid surface = cutOutLayer(desert, brush_.layer, region);
    if (brush_.layer == Layer::Sand)
        setEach(surface, std::plus<>(), surface, cutOutLayer(desert, Layer::Bedrock, region));
    return surface;
}

Grid Stroke::fullChange(const Desert& desert, const Disc& disc) {
    const MapGeometry& map = disc.map;
    const Region& region = disc.region;
    const bool inMetres = infoOf(brush_.layer).inMetres();
    const auto rise = float(inMetres                          ? riseOverSize * brush_.size
                            : brush_.layer == Layer::WindTurn ? turnStep
                            : brush_.layer == Layer::Freeze || brush_.layer == Layer::KeepClear ? switchStep
                            : isADial(brush_.layer)                                             ? dialStep
                                                                                                : factorStep);
    switch (brush_.action) {
    case BrushAction::Raise:
        return Grid(region.size, rise);
    case BrushAction::Lower:
        return Grid(region.size, -rise);
    case BrushAction::Smooth: {
        const double sigma = std::clamp(disc.radius / map.cell / 8, 1.0, map.longestSide() / map.cell / 16 + 1);
        const int margin = int(2 * sigma);
        Grid around = surfaceOf(desert, region.grown(margin));
        setEach(around, std::minus<>(), blurred(around, sigma, Edges::Open), around);
        return cutOut(around, {margin, margin, region.size}, Edges::Open);
    }
    case BrushAction::Steer:
    case BrushAction::Flatten: {
        const Point under = map.edges == Edges::Open ? map.clamped(disc.centre) : disc.centre;
        if (!level_)
            level_ = surfaceOf(
                desert,
                {int(std::lround(under.east / map.cell)), int(std::lround(under.south / map.cell)), {1, 1}})[0][0];
        return mapped([level = *level_](float value) { return level - value; }, surfaceOf(desert, region));
    }
    case BrushAction::Noise: {
        // It lies still on the map, so that dabs build it up rather than average it away.
        const MapGeometry patch{{std::max(region.size.width, 2), std::max(region.size.height, 2)}, map.cell};
        // Octaves of only a few cells would be most of the dab's time, and little but jitter.
        constexpr double finestCells = 6;
        const int octaves = std::clamp(1 + int(std::log2(brush_.grain / map.cell / finestCells)), 1, 3);
        const Grid noise = fractalNoise(patch, {NoiseType::Perlin, brush_.grain, octaves, 0.45, brush_.seed,
                                                Point{double(region.left), double(region.top)} * map.cell});
        Grid change(region.size);
        setEach(
            change, [scale = float(inMetres ? 0.12 * brush_.grain : factorStep)](float value) { return scale * value; },
            noise);
        return change;
    }
    case BrushAction::Stamp:
        break;
    }
    return stampOver(disc, inMetres ? float(brush_.height) : std::copysign(1.0F, float(brush_.height)));
}

Grid Stroke::stampOver(const Disc& disc, float height) {
    // Its longer side is the brush's size.
    const double side = std::numbers::sqrt2 * disc.radius;
    const double samples = std::max(stamp_.width(), stamp_.height()) - 1;
    const GridSize reduced = coarserSize(stamp_.size(), std::max(samples * disc.map.cell / side, 1.0), Edges::Open);
    if (reducedStamp_.size() != reduced)
        reducedStamp_ = resample(stamp_, reduced, Edges::Open);
    const Point half = Point{stamp_.width() - 1.0, stamp_.height() - 1.0} * (side / samples / 2);
    const Point right{std::cos(radians(brush_.angle)), std::sin(radians(brush_.angle))};
    const double core = 1 - std::max(brush_.falloff / 2, 1e-6);
    Grid change(disc.region.size);
    disc.forEachSample([&](int x, int y, Point offset) {
        const double across = offset.dot(right) / half.east;
        const double down = offset.dot(right.turnedRight()) / half.south;
        if (const double weight = (1 - ease(core, 1.0, std::abs(across))) * (1 - ease(core, 1.0, std::abs(down)));
            weight > 0)
            change[y][x] = height * float(weight) *
                           interpolate(reducedStamp_, (across + 1) / 2 * (reduced.width - 1),
                                       (down + 1) / 2 * (reduced.height - 1), Edges::Open);
    });
    return change;
}

} // namespace khamsin
