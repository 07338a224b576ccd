#include "core/bedrock/fault.h"

#include "core/bedrock/fault_trace.h"
#include "core/desert/masking.h"
#include "core/grid/tiles.h"
#include "core/settings/folded.h"
#include "core/support/easing.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

enum class Ends { Cross, Taper };

struct FaultOptions {
    std::optional<Point> from;
    std::optional<Point> to;
    double throwHeight = 20;
    double bend = 0;
    Ends ends = Ends::Cross;
    double taper = 0.3;
    double reach = 0;
    int steps = 7;
    double along = 0;
    double across = 0.5;
    double smoothing = 10;
    double separation = 0;
    double fissureDepth = 15;
    double crackLength = 1;
    int crackWidth = 1;
    int seed = 1;
};

Point southWest(const MapGeometry& map) {
    return {0, map.heightMetres()};
}

Point northEast(const MapGeometry& map) {
    return {map.widthMetres(), 0};
}

struct Span {
    double first;
    double last;
};

/// The stretch of the line that lies beside the map, or between its own ends if it stops there.
Span spanOf(const ControlLine& line, const MapGeometry& map, Ends ends) {
    const auto [first, last] = std::minmax({line.toOwnAxes({}).east, line.toOwnAxes(southWest(map)).east,
                                            line.toOwnAxes(northEast(map)).east, line.toOwnAxes(map.extent()).east});
    const double margin = map.longestSide() / 2;
    return ends == Ends::Cross ? Span{first, last}
                               : Span{std::max(first - margin, 0.0), std::min(last + margin, line.length())};
}

/// What a fault adds to the ground, on a plane without edges.
class Fault {
public:
    Fault(const MapGeometry& map, const FaultOptions& options, const ControlLine& line, Span span, int steps)
        : options_(options), line_(line), span_(span), cell_(map.cell),
          tapers_(options.ends == Ends::Taper || map.edges == Edges::Wrap), reach_(reachOn(map)),
          trace_(traceWith(steps, 0)), side_(sideOfNorthWest(map)) {
        trace_ = traceWith(steps, options.throwHeight < 0 ? -side_ : side_);
    }

    /// Around all that it changes, in the map's axes.
    std::pair<Point, Point> bounds() const {
        constexpr int probes = 32;
        const double margin = reach_ + (span_.last - span_.first) / probes;
        Point low = line_.toMapAxes({span_.first, line_.offsetAt(span_.first)});
        Point high = low;
        for (int i = 1; i <= probes; ++i) {
            const double along = std::lerp(span_.first, span_.last, double(i) / probes);
            const Point place = line_.toMapAxes({along, line_.offsetAt(along)});
            low = {std::min(low.east, place.east), std::min(low.south, place.south)};
            high = {std::max(high.east, place.east), std::max(high.south, place.south)};
        }
        return {low - Point{margin, margin}, high + Point{margin, margin}};
    }

    /// `origin` is where the grid's north-west sample lies on the plane.
    void addTo(Grid& rock, const Region& tile, Point origin) const {
        const auto placeOf = [&](double x, double y) { return line_.toOwnAxes(origin + Point{x, y} * cell_); };
        const Point centre = placeOf(tile.left + tile.size.width / 2.0, tile.top + tile.size.height / 2.0);
        const double radius = cell_ * std::hypot(tile.size.width, tile.size.height) / 2;
        if (tapers_ && (centre.east < span_.first - radius || centre.east > span_.last + radius))
            return;
        const std::vector<FaultTrace::Segment> near =
            trace_.segmentsNear(centre, radius, options_.separation / 2 + scarpWidth());
        const double farSide = std::copysign(1e30, side_ * trace_.offsetOf(centre));
        if (near.empty() && farSide < 0)
            return;
        for (int y = tile.top; y < tile.bottom(); ++y) {
            for (int x = tile.left; x < tile.right(); ++x) {
                const Point place = placeOf(x, y);
                const double rise =
                    near.empty() ? options_.throwHeight
                                 : profile(std::copysign(distanceTo(near, place), side_ * trace_.offsetOf(place)));
                rock[y][x] += float(rise * fade(place));
            }
        }
    }

private:
    double reachOn(const MapGeometry& map) const {
        const double usual = tapers_ ? (span_.last - span_.first) / 2 : std::numeric_limits<double>::infinity();
        const double wanted = options_.reach > 0 ? options_.reach : usual;
        return map.edges == Edges::Wrap ? std::min(wanted, map.longestSide() / 2) : wanted;
    }

    FaultTrace traceWith(int steps, double crackSide) const {
        return {line_,
                span_.first,
                span_.last,
                {steps, options_.along, options_.across, crackSide * options_.crackLength, options_.crackWidth,
                 options_.seed}};
    }

    /// 1 for the right. A line through that corner counts the north-east one instead, and failing that the south-west.
    double sideOfNorthWest(const MapGeometry& map) const {
        for (const Point corner : {Point(), northEast(map)})
            if (const double offset = trace_.offsetOf(line_.toOwnAxes(corner)); std::abs(offset) > 1e-3 * cell_)
                return std::copysign(1, offset);
        return std::copysign(1, trace_.offsetOf(line_.toOwnAxes(southWest(map))));
    }

    /// Never so narrow that the scarp climbs the grid in stairs.
    double scarpWidth() const { return std::max(options_.smoothing, 2 * cell_); }

    /// At a distance from the trace that is positive on the side that is thrown.
    double profile(double distance) const {
        const double wall = scarpWidth() / 2;
        const double half = options_.separation / 2;
        // The scarp is the fissure's higher wall.
        const double scarp =
            options_.throwHeight * ease(-wall, wall, distance - std::copysign(half, options_.throwHeight));
        const double lip = std::clamp(half, cell_, wall);
        return scarp - options_.fissureDepth * (ease(-lip, lip, distance + half) - ease(-lip, lip, distance - half));
    }

    double fade(Point place) const {
        if (std::isinf(reach_))
            return 1;
        const double away = std::min(std::abs(place.south - line_.offsetAt(place.east)) / reach_, 1.0);
        const double across = (1 - away * away) * (1 - away * away);
        const double fromEnd = std::min(place.east - span_.first, span_.last - place.east);
        return tapers_ ? across * ease(0.0, options_.taper * (span_.last - span_.first), fromEnd) : across;
    }

    const FaultOptions& options_;
    ControlLine line_;
    Span span_;
    double cell_;
    bool tapers_;
    double reach_;
    FaultTrace trace_;
    double side_;
};

/// Where copies of a wrapping map lie that together cover the fault.
std::vector<Point> originsUnder(const Fault& fault, const MapGeometry& map) {
    if (map.edges == Edges::Open)
        return {Point()};
    const auto [low, high] = fault.bounds();
    // A bend can take the line arbitrarily far; what lies past the neighbouring copies is left out.
    const auto copyAt = [&](double metres, double side) {
        return int(std::floor(std::clamp(metres, -2 * map.longestSide(), 3 * map.longestSide()) / side));
    };
    std::vector<Point> origins;
    for (int y = copyAt(low.south, map.heightMetres()); y <= copyAt(high.south, map.heightMetres()); ++y)
        for (int x = copyAt(low.east, map.widthMetres()); x <= copyAt(high.east, map.widthMetres()); ++x)
            origins.push_back({x * map.widthMetres(), y * map.heightMetres()});
    return origins;
}

void drawFault(Desert& desert, const FaultOptions& options, ToolRun& run) {
    const MapGeometry map = desert.map();
    const Point from = options.from.value_or(southWest(map));
    const Point to = options.to.value_or(northEast(map));
    if ((to - from).length() < map.cell / 100) {
        run.notes << Core::tr("The fault's two ends are in one place, so nothing was changed.");
        return;
    }
    const ControlLine line(from, to, options.bend);
    const Span span = spanOf(line, map, options.ends);
    if (span.last <= span.first) {
        run.notes << Core::tr("The fault lies off the map, so nothing was changed.");
        return;
    }
    // A draft keeps all the steps, so that its cracks are where the finished ones will be.
    const int resolved = run.draft ? options.steps : std::max(0, int(std::log2((span.last - span.first) / map.cell)));
    if (options.steps > resolved)
        run.notes
            << Core::tr("The map resolves %1 subdivision steps along this fault, so it has no more.").arg(resolved);

    const Fault fault(map, options, line, span, std::min(options.steps, resolved));
    const std::vector<Point> origins = originsUnder(fault, map);
    Grid rock = desert.layer(Layer::Bedrock);
    for (std::size_t i = 0; i < origins.size(); ++i)
        Tiling{map.size, {16, 16}}.forEachTile(within(run.progress, double(i), double(origins.size())),
                                               [&](const Region& tile) { fault.addTo(rock, tile, origins[i]); });
    replaceThroughMask(desert, Layer::Bedrock, std::move(rock));
}

ParameterValues suggestEnds(const MapGeometry& map, ValueRange /*heights*/) {
    const Point inset = (northEast(map) - southWest(map)) * 0.125;
    return {{"from", textOf(tidied(southWest(map) + inset, map))}, {"to", textOf(tidied(northEast(map) - inset, map))}};
}

void addLineParameters(ParameterTable<FaultOptions>& table) {
    table.add(&FaultOptions::from,
              textParameter(Kind::Place, "from", Core::tr("From"),
                            Core::tr("One end of the control line; with none, the south-west corner.")));
    table.add(&FaultOptions::to, textParameter(Kind::Place, "to", Core::tr("To"),
                                               Core::tr("Its other end; with none, the north-east corner.")));
    table.add(&FaultOptions::throwHeight,
              {"throw", Core::tr("Throw"), "m", Kind::Wide, -10000, 10000,
               Core::tr("How far the side that holds the north-west corner is raised, or if negative lowered.")});
    table.add(&FaultOptions::smoothing, {"smoothing", Core::tr("Smoothing"), "m", Kind::Wide, 0, 2000,
                                         Core::tr("The width of the scarp. It smooths the step, and not the line.")});
    table.add(&FaultOptions::bend,
              {"bend", Core::tr("Bend"), "m", Kind::Wide, -100000, 100000,
               Core::tr("How far the middle of the line bows to the right, on the way from its first end.")});
    table.add(&FaultOptions::ends,
              choiceParameter("ends", Core::tr("Ends"),
                              Core::tr("The fault runs on across the whole map, or dies out at the ends of the line. "
                                       "On a wrapping map it always dies out, so that the map tiles."),
                              {{"cross", Core::tr("Cross the map")}, {"taper", Core::tr("Taper")}}));
    table.add(&FaultOptions::taper, {"taper", Core::tr("Taper"), "", Kind::Linear, 0.02, 0.5,
                                     Core::tr("The share of its length, at each end, over which a fault dies out.")});
    table.add(
        &FaultOptions::reach,
        folded({"reach", Core::tr("Reach"), "m", Kind::Wide, 0, 100000,
                Core::tr("The distance from the line over which the thrown side tilts back. At 0 it is half the length "
                         "of a fault that dies out, and endless otherwise.")}));
}

void addTraceParameters(ParameterTable<FaultOptions>& table) {
    table.add(&FaultOptions::steps,
              folded({"steps", Core::tr("Subdivision steps"), "", Kind::Integer, 0, 13,
                      Core::tr("How often the line's segments are cut in two, as far as the map resolves them.")}));
    table.add(&FaultOptions::along, folded({"along", Core::tr("Variation along"), "", Kind::Linear, 0, 1,
                                            Core::tr("How far each cut strays along the line.")}));
    table.add(&FaultOptions::across, folded({"across", Core::tr("Variation across"), "", Kind::Linear, 0, 1,
                                             Core::tr("How far each cut strays across the line.")}));
    table.add(&FaultOptions::crackLength, folded({"crack-length", Core::tr("Crack length"), "×", Kind::Linear, 0, 8,
                                                  Core::tr("How far cracks reach into the higher side, in lengths of "
                                                           "their segment. One segment in five has one.")}));
    table.add(
        &FaultOptions::crackWidth,
        folded({"crack-width", Core::tr("Crack width"), "", Kind::Integer, 1, 6,
                Core::tr("The step that makes the cracks, counted from the last. Each one more doubles their size.")}));
    table.add(&FaultOptions::separation, folded({"separation", Core::tr("Separation"), "m", Kind::Wide, 0, 2000,
                                                 Core::tr("The width of a fissure between the two sides.")}));
    table.add(&FaultOptions::fissureDepth,
              folded({"fissure-depth", Core::tr("Fissure depth"), "m", Kind::Wide, 0, 10000,
                      Core::tr("How far that fissure goes below the lower side.")}));
    table.add(&FaultOptions::seed, seedParameter());
}

} // namespace

Tool faultTool() {
    ParameterTable<FaultOptions> table;
    addLineParameters(table);
    addTraceParameters(table);
    return Tool{"fault",
                Core::tr("Fault"),
                Core::tr("Breaks the rock along a jagged line, and throws one side up or down."),
                {Layer::Bedrock},
                suggestEnds}
        .running(drawFault, table);
}

} // namespace khamsin
