#include "core/operations/track_tool.h"

#include "core/finish/finisher.h"
#include "core/grid/spline.h"
#include "core/support/error.h"
#include "core/support/random.h"
#include "core/support/text.h"
#include "core/tracks/marking.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

enum class Maker { Feet, Hooves, Tyres, Drag, Eraser };

struct TrackOptions {
    Maker kind = Maker::Feet;
    Path points;
    int count = 1;
    double spread = 2;
    double scale = 1;
    int seed = 1;
};

/// How one walker's or one vehicle's marks repeat.
struct Gait {
    double stride; ///< From one mark to the next.
    double gauge;  ///< Between the left marks and the right.
    double wobble;
};

Gait gaitOf(Maker maker) {
    return maker == Maker::Feet     ? Gait{0.68, 0.22, 1}
           : maker == Maker::Hooves ? Gait{0.55, 0.3, 1.5}
           : maker == Maker::Tyres  ? Gait{0.25, 1.6, 0}
                                    : Gait{0.5, 0, 0};
}

std::vector<Track> marksAlong(const std::vector<Station>& line, const TrackOptions& options, int walker) {
    const Gait gait = gaitOf(options.kind);
    const double stride = gait.stride * options.scale;
    const auto steady = [&](int which) { return double(randomSigned({options.seed, walker, which})); };
    const auto placeAt = [&](double along) {
        const auto next = std::ranges::lower_bound(line.begin() + 1, line.end() - 1, along, {}, &Station::along);
        const Point way = (next->at - next[-1].at) * (1 / (next->along - next[-1].along));
        const double aside =
            options.count == 1
                ? 0
                : options.spread / 2 *
                      (0.6 * steady(0) + 0.4 * std::sin(along / (6 * options.spread + 4) + 3 * steady(1)));
        return next[-1].at + way * (along - next[-1].along) + way.turnedRight() * aside;
    };
    std::vector<Track> marks;
    for (int step = 0; (step + 1) * stride <= line.back().along; ++step) {
        const auto jitter = [&](int which) { return gait.wobble * randomSigned({options.seed, walker, step, which}); };
        const double along = (step + 0.5 + 0.4 * steady(2) + 0.06 * jitter(0)) * stride;
        const Point way = placeAt(along + 2 * stride) - placeAt(along - 2 * stride);
        const double side = step % 2 == 0 ? -1 : 1;
        const TrackKind kind = options.kind == Maker::Feet     ? (side < 0 ? TrackKind::LeftFoot : TrackKind::RightFoot)
                               : options.kind == Maker::Hooves ? TrackKind::Hoof
                               : options.kind == Maker::Tyres  ? TrackKind::Tyre
                                                               : TrackKind::Drag;
        const Point at =
            placeAt(along) + way.turnedRight() * (options.scale * (side * gait.gauge / 2 + 0.02 * jitter(1)) /
                                                  std::max(way.length(), 1e-9));
        Track& mark = marks.emplace_back(usualTrack(kind, at, headingOf(way) + gait.wobble * 5 * side + 4 * jitter(2)));
        for (float* length : {&mark.length, &mark.width, &mark.depth})
            *length *= float(options.scale);
        mark.depth *= float(1 + 0.12 * jitter(3));
    }
    return marks;
}

void erase(Desert& desert, const std::vector<Station>& line, double width) {
    desert.scenery.tracks.sweep(-1e18, Tracks::capacity, [&](const Track& track) {
        for (std::size_t i = 1; i < line.size(); ++i)
            if ((line[i - 1].at + (line[i].at - line[i - 1].at) * nearestShare(track.at(), line[i - 1].at, line[i].at) -
                 track.at())
                    .length() <= width / 2)
                return true;
        return false;
    });
}

void drawTracks(Desert& desert, const TrackOptions& options, ToolRun& run) {
    checkIn(run.progress, 0);
    const std::vector<Point> points = placesOf(options.points);
    const double length = lengthThrough(points);
    if (length == 0)
        throw UsageError(Core::tr("The path needs more points, such as points=\"100,100;300,150\"."));
    if (options.kind == Maker::Eraser) {
        erase(desert, splineThrough(points, length / 100), options.spread);
        return;
    }
    if (options.count * length / (gaitOf(options.kind).stride * options.scale) > Tracks::capacity)
        throw UsageError(
            Core::tr("That would be more than the %1 marks that a desert can hold.").arg(Tracks::capacity));
    const std::vector<Station> line = splineThrough(points, 0.25 * options.scale);
    const Finisher ground(desert);
    bool shows = false;
    for (int walker = 0; walker < options.count; ++walker)
        for (const Track& mark : marksAlong(line, options, walker))
            shows = leaveTrack(desert, {desert.map(), ground.rock(), ground.sand()}, mark) || shows;
    if (!shows)
        run.notes << Core::tr("There is no sand along that line, so it leaves no tracks.");
}

} // namespace

Tool trackTool() {
    ParameterTable<TrackOptions> table;
    const QStringList making{"feet", "hooves", "tyres", "drag"};
    table.add(&TrackOptions::kind,
              choiceParameter("kind", Core::tr("Kind"), Core::tr("What leaves the tracks, or rubs them out."),
                              {{"feet", Core::tr("Footprints")},
                               {"hooves", Core::tr("Hoof prints")},
                               {"tyres", Core::tr("Tyre tracks")},
                               {"drag", Core::tr("Drag marks")},
                               {"erase", Core::tr("Rub out")}}));
    table.add(&TrackOptions::points, textParameter(Kind::Points, "points", Core::tr("Points"),
                                                   Core::tr("The line runs smoothly through these.")));
    table.add(&TrackOptions::count, Parameter{"count", Core::tr("Count"), "", Kind::Integer, 1, 100,
                                              Core::tr("How many go that way, one after another.")}
                                        .onlyFor("kind", making));
    table.add(&TrackOptions::spread, {"spread", Core::tr("Width"), "m", Kind::Wide, 0, 10000,
                                      Core::tr("The band over which several of them wander, or which is rubbed out.")});
    table.add(&TrackOptions::scale, Parameter{"scale", Core::tr("Scale"), "×", Kind::Logarithmic, 0.2, 20,
                                              Core::tr("At 1, they are those of a person, a camel or a car.")}
                                        .onlyFor("kind", making));
    table.add(&TrackOptions::seed, seedParameter().onlyFor("kind", making));
    return Tool{.key = "tracks",
                .label = Core::tr("Tracks"),
                .help =
                    Core::tr("Leaves tracks in the sand along a line. They fade in time, and go where the sand moves."),
                .writes = {},
                .subject = Tool::Subject::Tracks}
        .running(drawTracks, table);
}

} // namespace khamsin
