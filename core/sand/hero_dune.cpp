#include "core/sand/hero_dune.h"

#include "core/desert/masking.h"
#include "core/grid/per_sample.h"
#include "core/grid/region.h"
#include "core/grid/spline.h"
#include "core/sand/drift.h"
#include "core/sand/settle.h"
#include "core/sand/troughs.h"
#include "core/settings/number_text.h"
#include "core/support/angles.h"
#include "core/support/easing.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/wind/prevailing.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

enum class Hold { Frozen, Free };

struct DuneOptions {
    Path crest;
    double height = 20;
    double taper = 0.6;
    Hold hold = Hold::Frozen;
};

/// A dune is the highest of the heaps that stand on the points of its crest. A heap is a leaning cone, which falls by
/// `mean`·|v| + `lean`·v: at the repose angle downwind, and at the ramp angle upwind.
class Ridge {
public:
    Ridge(const Desert& desert, const DuneOptions& options, const Grid& troughs) {
        constexpr double mostPieces = 300;
        const MapGeometry map = desert.map();
        const SandSettings& sand = desert.settings().sand;
        const Rose winds = strongestWinds(desert.settings());
        const Drift drift = driftOf(winds, sand);
        const Vector2 wind = downwind(drift.steadiness > 0.01 ? drift.towards + 180 : winds.front().from);
        // Winds that take turns leave a dune steep on both sides.
        const double ramp = std::lerp(1.0, sand.ramp, drift.flux > 0 ? drift.steadiness : 1);
        const double steep = 0.985 * slopeOf(sand.repose);
        gentlest_ = std::min<double>(slopeOf(sand.repose * ramp), 0.9 * steep);
        mean_ = (steep + gentlest_) / 2;
        lean_ = Point{wind.east, wind.south} * ((steep - gentlest_) / 2);

        const std::vector<Point> points = placesOf(options.crest);
        stations_ = splineThrough(points, std::max(2 * map.cell, lengthThrough(points) / mostPieces));
        for (const Station& station : stations_) {
            const double fromMiddle = std::abs(2 * station.along / stations_.back().along - 1);
            const double share =
                options.taper > 0 ? 1 - 0.85 * std::pow(std::max(1 - (1 - fromMiddle) / options.taper, 0.0), 2) : 1;
            heights_.push_back(valueAt(troughs, map, station.at.east, station.at.south) + share * options.height);
        }
    }

    int pieces() const { return int(stations_.size()) - 1; }
    double gentlest() const { return gentlest_; }
    double steepest() const { return 2 * mean_ - gentlest_; }
    double top() const { return std::ranges::max(heights_); }

    Region bounds(double margin, const MapGeometry& map) const {
        Region region;
        for (const Station& station : stations_)
            for (const double side : {-margin, margin})
                region = region.united({int(std::clamp((station.at.east + side) / map.cell, -1e6, 1e6)),
                                        int(std::clamp((station.at.south + side) / map.cell, -1e6, 1e6)),
                                        {1, 1}});
        if (map.edges == Edges::Open)
            return region.clipped(map.size);
        const GridSize size{std::min(region.size.width, map.size.width), std::min(region.size.height, map.size.height)};
        return {region.left + (region.size.width - size.width) / 2, region.top + (region.size.height - size.height) / 2,
                size};
    }

    /// Of the highest heap on one straight piece of the crest.
    double heightFrom(int piece, Point place) const {
        const Point offset = place - stations_[piece].at;
        const double length = stations_[piece + 1].along - stations_[piece].along;
        const Point way = (stations_[piece + 1].at - stations_[piece].at) * (1 / length);
        const double climb = (heights_[piece + 1] - heights_[piece]) / length;
        const double tilt = std::clamp((climb + lean_.dot(way)) / mean_, -0.99, 0.99);
        const double along = std::clamp(
            offset.dot(way) + std::abs(offset.dot(way.turnedRight())) * tilt / std::sqrt(1 - tilt * tilt), 0.0, length);
        const Point away = offset - way * along;
        return heights_[piece] + climb * along - mean_ * away.length() - lean_.dot(away);
    }

private:
    std::vector<Station> stations_;
    std::vector<double> heights_;
    double gentlest_;
    double mean_;
    Point lean_;
};

Grid heightsOf(const Ridge& ridge, const Region& region, double cell, float lowest, const Progress& progress) {
    constexpr int block = 8;
    Grid heights(region.size, lowest);
    forEachRow({region.size.width * block, (region.size.height + block - 1) / block}, progress, [&](int row) {
        std::vector<double> atMiddle(ridge.pieces());
        for (int left = 0; left < region.size.width; left += block) {
            const Region part = Region{left, row * block, {block, block}}.clipped(region.size);
            const auto placeOf = [&](double x, double y) { return Point{region.left + x, region.top + y} * cell; };
            for (int piece = 0; piece < ridge.pieces(); ++piece)
                atMiddle[piece] = ridge.heightFrom(piece, placeOf(left + block / 2.0, part.top + block / 2.0));
            const double slack = ridge.steepest() * block * cell * 0.71;
            const double needed = std::max<double>(std::ranges::max(atMiddle) - slack, lowest) - slack;
            for (int piece = 0; piece < ridge.pieces(); ++piece)
                for (int y = part.top; y < part.bottom() && atMiddle[piece] >= needed; ++y)
                    for (int x = part.left; x < part.right(); ++x)
                        heights[y][x] = std::max(heights[y][x], float(ridge.heightFrom(piece, placeOf(x, y))));
        }
    });
    return heights;
}

void raiseDune(Desert& desert, const DuneOptions& options, ToolRun& run) {
    const MapGeometry map = desert.map();
    if (lengthThrough(placesOf(options.crest)) == 0 || options.crest.size() > Earthwork::mostPoints)
        throw UsageError(Core::tr("A crest needs from 2 to %1 points, such as crest=\"200,100;220,200;200,300\".")
                             .arg(Earthwork::mostPoints));
    const Grid troughs = troughLevel(desert);
    const Ridge ridge(desert, options, troughs);
    // The neighbours sink away as the dune's flanks, carried on under the ground, come within this height of them.
    const auto apron = float(0.5 * options.height + 0.1 * desert.settings().dunes.size);
    const float lowest = std::max(rangeOf(troughs).min, float(ridge.top() - 4 * options.height)) - apron;
    const Region region = ridge.bounds((ridge.top() - lowest) / ridge.gentlest(), map);
    if (region.empty()) {
        run.notes << Core::tr("The crest lies off the map, so nothing was changed.");
        return;
    }
    const Grid flanks = heightsOf(ridge, region, map.cell, lowest - 1, run.progress);

    const Grid rock = cutOut(desert.layer(Layer::Bedrock), region, map.edges);
    const Grid before = cutOut(desert.layer(Layer::Sand), region, map.edges);
    Grid sand = before;
    Grid held(region.size);
    forEachRow(region.size, [&](int y) {
        for (int x = 0; x < region.size.width; ++x) {
            const float trough = valueAt(troughs, map, (region.left + x) * map.cell, (region.top + y) * map.cell);
            const float above = flanks[y][x] - std::max(trough, lowest + apron);
            if (above <= -apron)
                continue;
            const float bed = std::clamp(trough - rock[y][x], 0.0F, before[y][x]);
            const float neighbours = mix(before[y][x], bed, ease(-apron, 0.2F * apron, above));
            sand[y][x] = -softMin(-neighbours, rock[y][x] - flanks[y][x], 0.25F * apron);
            held[y][x] = ease(0.0F, 0.25F * apron, above);
        }
    });
    trimToRepose(sand, rock, {region.size, map.cell}, slopeOf(desert.settings().sand.repose));
    setEach(
        sand, [](float now, float old, float share) { return share > 0 ? now : old; }, sand, before,
        mapped([=](float flank) { return flank - lowest; }, flanks));

    Grid all = desert.layer(Layer::Sand);
    pasteIn(all, sand, region, map.edges);
    limitToMask(desert, Layer::Sand, all);
    if (rangeOf(mapped(std::minus<>(), sand, cutOut(all, region, map.edges))).max > 0.1 * options.height)
        run.notes << Core::tr("Some of the ground there is masked or frozen, and has stayed as it was.");
    Grid frozen = options.hold == Hold::Frozen ? desert.filled(Layer::Freeze) : Grid();
    if (!frozen.empty()) {
        setEach(
            held, [](float mine, float theirs) { return std::max(mine, theirs); }, held,
            cutOut(frozen, region, map.edges));
        pasteIn(frozen, held, region, map.edges);
        replaceThroughMask(desert, Layer::Freeze, std::move(frozen));
    }
    desert.replace(Layer::Sand, std::move(all));
}

ParameterValues suggestHeight(const MapGeometry& map, ValueRange /*heights*/) {
    return {{"height", std::clamp(roundedTo(2, std::max(map.longestSide() / 100, 15 * map.cell)), 0.1, 2000.0)}};
}

} // namespace

Tool heroDuneTool() {
    ParameterTable<DuneOptions> table;
    table.add(&DuneOptions::crest,
              textParameter(
                  Kind::Points, "crest", Core::tr("Crest"),
                  Core::tr("The brink runs smoothly through these points. The slip face is on its downwind side.")));
    table.add(&DuneOptions::height, {"height", Core::tr("Height"), "m", Kind::Logarithmic, 0.1, 2000,
                                     Core::tr("Of the middle of the crest, above the ground between the dunes.")});
    table.add(&DuneOptions::taper, {"taper", Core::tr("Taper"), "", Kind::Linear, 0, 1,
                                    Core::tr("How much of the crest falls away towards its ends.")});
    table.add(&DuneOptions::hold,
              choiceParameter("hold", Core::tr("Afterwards"),
                              Core::tr("Paint the dune frozen, so that it stays as drawn, or leave it to the wind."),
                              {{"frozen", Core::tr("Freeze it")}, {"free", Core::tr("Let it move")}}));
    return Tool{"dune",
                Core::tr("Hero dune"),
                Core::tr("Raises one dune under a crest line that you draw."),
                {Layer::Sand, Layer::Freeze},
                suggestHeight}
        .running(raiseDune, table);
}

} // namespace khamsin
