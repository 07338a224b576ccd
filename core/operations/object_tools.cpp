#include "core/operations/object_tools.h"

#include "core/desert/masking.h"
#include "core/finish/finisher.h"
#include "core/io/import/prop_mesh.h"
#include "core/objects/shapes.h"
#include "core/settings/folded.h"
#include "core/simulation/motion.h"
#include "core/support/error.h"
#include "core/support/random.h"
#include "core/support/text.h"
#include "core/tracks/marking.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

enum class Hold { Free, Pinned };

struct ObjectOptions {
    std::optional<double> id;
    Shape shape = Shape::Box;
    QString file;
    std::optional<Point> at;
    std::optional<double> size;
    double turn = 0;
    double lean = 0;
    std::optional<double> density;
    std::optional<double> drag;
    std::optional<double> deepest;
    Hold hold = Hold::Free;
    double drop = 0;
    double speed = 0;
    double towards = 90;
    // For scattering.
    std::optional<Point> from;
    std::optional<Point> to;
    int count = 30;
    double variety = 0.5;
    int seed = 1;
};

using Table = ParameterTable<ObjectOptions>;

Parameter idParameter() {
    return {"id",
            Core::tr("Number"),
            "",
            Kind::Integer,
            1,
            2e9,
            Core::tr("That of an object which is already there, as \"khamsin info\" lists it.")};
}

void addMake(Table& table) {
    table.add(&ObjectOptions::shape,
              choiceAmong("shape", Core::tr("Shape"), Core::tr("Each has a size, a density and a drag of its own."),
                          shapes()));
    table.add(&ObjectOptions::file, textParameter(Kind::File, "file", Core::tr("Mesh"),
                                                  Core::tr("A glTF file, which is copied into the project."))
                                        .onlyFor("shape", {"mesh"}));
    table.add(&ObjectOptions::size, {"size", Core::tr("Size"), "m", Kind::Logarithmic, 0.01, 1000,
                                     Core::tr("Its longest side; with none, the shape's own.")});
}

void addMatter(Table& table) {
    table.add(
        &ObjectOptions::density,
        {"density", Core::tr("Density"), "kg/m³", Kind::Logarithmic, 0.1, 25000,
         Core::tr("Over its whole bulk; with none, the shape's own. At half that of the sand, it sinks halfway.")});
    table.add(&ObjectOptions::drag, folded({"drag", Core::tr("Drag"), "", Kind::Linear, 0, 3,
                                            Core::tr("Its drag coefficient; with none, the shape's own.")}));
    table.add(&ObjectOptions::deepest,
              folded({"deepest", Core::tr("Greatest depth"), Core::tr("× height"), Kind::Wide, 0, 1000,
                      Core::tr("The most that it sinks by its own weight. With none, that is a fifth for stone, and "
                               "has no limit for the rest.")}));
    table.add(
        &ObjectOptions::hold,
        choiceParameter("hold", Core::tr("Once down"),
                        Core::tr("A pinned object stays where it has settled, whatever the wind and the sand do."),
                        {{"free", Core::tr("Free")}, {"pinned", Core::tr("Pinned")}}));
}

const Table& objectTable() {
    static const Table table = [] {
        Table made;
        made.add(&ObjectOptions::id, idParameter());
        addMake(made);
        made.add(&ObjectOptions::at,
                 textParameter(Kind::Place, "at", Core::tr("Place"), Core::tr("With none, the middle of the map.")));
        made.add(&ObjectOptions::turn,
                 {"turn", Core::tr("Turn"), "°", Kind::Linear, 0, 360, Core::tr("The compass bearing that it faces.")});
        made.add(&ObjectOptions::lean, {"lean", Core::tr("Lean"), "°", Kind::Linear, -180, 180,
                                        Core::tr("How far it tips forward. At 90, a column has fallen.")});
        addMatter(made);
        made.add(&ObjectOptions::drop, folded({"drop", Core::tr("Drop from"), "m", Kind::Wide, 0, 5000,
                                               Core::tr("Its height above the ground when it is let go.")}));
        made.add(&ObjectOptions::speed, folded({"speed", Core::tr("Throw at"), "m/s", Kind::Wide, 0, 300,
                                                Core::tr("The speed at which it is thrown, 45° upwards.")}));
        made.add(&ObjectOptions::towards, folded({"towards", Core::tr("Throw towards"), "°", Kind::Linear, 0, 360,
                                                  Core::tr("The compass bearing of the throw.")}));
        return made;
    }();
    return table;
}

Footing footingOf(const Desert& desert, const Finisher& ground) {
    return {desert.map(), ground.rock(), ground.sand()};
}

/// What it is made of and looks like. `prop` may have a mesh already.
void describe(Prop& prop, const ObjectOptions& options, const Props& others) {
    const ShapeInfo& usual = infoOf(options.shape);
    if (options.shape != Shape::Mesh) {
        prop.mesh = usual.mesh;
    } else if (!options.file.isEmpty()) {
        prop.mesh = readPropMesh(options.file);
        if (const auto same =
                std::ranges::find_if(others, [&](const Prop& other) { return *other.mesh == *prop.mesh; });
            same != others.end())
            prop.mesh = same->mesh;
    } else if (prop.shape != Shape::Mesh) {
        throw UsageError(Core::tr("An object of your own needs a glTF file. Choose one for it first."));
    }
    prop.shape = options.shape;
    prop.size = options.size.value_or(usual.size);
    prop.density = options.density.value_or(usual.density);
    prop.drag = options.drag.value_or(usual.drag);
    prop.deepest = options.deepest ? options.deepest : usual.deepest;
    prop.pinned = options.hold == Hold::Pinned;
    prop.turn = options.turn;
    prop.lean = options.lean;
}

/// On the surface, from where it sinks; or if it `settles`, where that would end.
void putDown(Prop& prop, const Footing& ground, const Settings& settings, bool settles) {
    const Bed bed = bedOf(prop, ground);
    prop.seat = floatingDepth(prop, settings);
    prop.base = settles || prop.pinned ? std::max(std::min(bed.surface - prop.seat, bed.brim), bed.floor) : bed.surface;
    prop.rock = bed.rock;
    prop.velocity = {};
    prop.climb = 0;
    prop.flying = false;
}

void needRoomFor(std::size_t more, const Desert& desert) {
    if (desert.scenery.props.size() + more > Prop::most)
        throw UsageError(Core::tr("A desert may have %1 objects.").arg(Prop::most));
}

const Prop& existing(const Desert& desert, std::optional<double> id) {
    const Prop* prop = desert.scenery.find(int(id.value_or(0)));
    if (prop == nullptr)
        throw UsageError(Core::tr("There is no object with the number %1.").arg(int(id.value_or(0))));
    return *prop;
}

void placeObject(Desert& desert, const ParameterValues& values, ToolRun& run) {
    checkIn(run.progress, 0);
    Props& props = desert.scenery.props;
    const std::optional<double> id = objectTable().with(values).id;
    needRoomFor(id ? 0 : 1, desert);
    const Prop before = id ? existing(desert, id) : Prop{desert.scenery.nextId()};
    // Another shape brings its own values, as it does for a new object.
    ParameterValues old = id ? valuesOf(before) : ParameterValues();
    if (values.contains("shape") && values["shape"] != old.value("shape"))
        for (const char* key : {"size", "density", "drag", "deepest"})
            old.remove(key);
    const ObjectOptions options = objectTable().with(values, objectTable().with(old));
    Prop prop = before;
    describe(prop, options, props);
    prop.at = options.at.value_or(desert.map().extent() * 0.5);
    if (!desert.map().contains(prop.at.east, prop.at.south))
        throw UsageError(Core::tr("The place %1 is off the map.").arg(textOf(prop.at)));

    std::optional<Finisher> own;
    const Footing ground = footingOf(desert, run.ground != nullptr ? *run.ground : own.emplace(desert));
    const bool launched = options.drop > 0 || options.speed > 0;
    if (!id || launched || prop.at != before.at || prop.extent() != before.extent())
        putDown(prop, ground, desert.settings(), id.has_value());
    if (launched) {
        const double each = options.speed / std::numbers::sqrt2;
        prop.base = ground.heightAt(prop.at) + options.drop;
        prop.velocity = Point{std::sin(radians(options.towards)), -std::cos(radians(options.towards))} * each;
        prop.climb = each;
        prop.flying = true;
    } else if (id && run.live) {
        leaveDragMarks(desert, ground, prop, before.at);
    }
    (id ? props[desert.scenery.find(prop.id) - props.data()] : props.emplace_back()) = prop;
    if (!run.live)
        bringToRest(desert);
}

void scatterObjects(Desert& desert, const ObjectOptions& options, ToolRun& run) {
    constexpr int tries = 50;
    checkIn(run.progress, 0);
    needRoomFor(options.count, desert);
    const MapGeometry map = desert.map();
    Prop model;
    describe(model, options, desert.scenery.props);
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

void removeObject(Desert& desert, const ObjectOptions& options, ToolRun& run) {
    checkIn(run.progress, 0);
    if (!options.id) {
        if (!options.from || !options.to)
            throw UsageError(Core::tr("Give the id of an object, or the corners of a region to clear."));
        std::erase_if(desert.scenery.props, [&](const Prop& each) {
            const Point first = each.at - *options.from;
            const Point second = each.at - *options.to;
            return first.east * second.east <= 0 && first.south * second.south <= 0;
        });
        return;
    }
    const Prop prop = existing(desert, options.id);
    std::optional<Finisher> own;
    const Footing ground = footingOf(desert, run.ground != nullptr ? *run.ground : own.emplace(desert));
    const auto [across, up, along] = prop.extent();
    // Its sides slump, so it is no deeper than repose allows.
    const double depth = std::min({sinkDepthOf(prop, ground), up, 0.3 * std::min(across, along)});
    if (!prop.flying)
        leaveTrack(desert, ground,
                   {0, float(prop.at.east), float(prop.at.south), float(prop.turn), float(along), float(across),
                    float(depth), 0, TrackKind::Hole});
    std::erase_if(desert.scenery.props, [&](const Prop& other) { return other.id == prop.id; });
}

Tool scatterTool() {
    Table table;
    addMake(table);
    table.add(&ObjectOptions::count,
              {"count", Core::tr("Count"), "", Kind::Integer, 1, 5000, Core::tr("How many to place.")});
    table.add(&ObjectOptions::variety, {"variety", Core::tr("Variety"), "", Kind::Linear, 0, 1,
                                        Core::tr("At 1, they run from a quarter of the size to four times it.")});
    table.add(&ObjectOptions::from,
              textParameter(Kind::Place, "from", Core::tr("From"),
                            Core::tr("One corner of the region; with none, the north-west corner.")));
    table.add(&ObjectOptions::to, textParameter(Kind::Place, "to", Core::tr("To"),
                                                Core::tr("The opposite corner; with none, the south-east corner.")));
    addMatter(table);
    table.add(&ObjectOptions::seed, seedParameter());
    const auto suggest = [](const MapGeometry& map, ValueRange) {
        return ParameterValues{{"shape", "boulder"},
                               {"from", textOf(tidied(map.extent() * 0.3, map))},
                               {"to", textOf(tidied(map.extent() * 0.7, map))}};
    };
    return Tool{.key = "scatter",
                .label = Core::tr("Scatter"),
                .help = Core::tr("Places many objects at random, off roads, cliffs and water."),
                .writes = {},
                .suggest = suggest,
                .subject = Tool::Subject::Objects}
        .running(scatterObjects, table);
}

} // namespace

ParameterValues valuesOf(const Prop& prop) {
    return objectTable().valuesOf({prop.id,
                                   prop.shape,
                                   {},
                                   prop.at,
                                   prop.size,
                                   prop.turn,
                                   prop.lean,
                                   prop.density,
                                   prop.drag,
                                   prop.deepest,
                                   prop.pinned ? Hold::Pinned : Hold::Free,
                                   0,
                                   0,
                                   90,
                                   {},
                                   {}});
}

std::vector<Tool> objectTools() {
    Table numbered;
    numbered.add(&ObjectOptions::id, idParameter());
    const QString corner = Core::tr("With no id, a corner of the region to clear of objects.");
    numbered.add(&ObjectOptions::from, textParameter(Kind::Place, "from", Core::tr("From"), corner));
    numbered.add(&ObjectOptions::to, textParameter(Kind::Place, "to", Core::tr("To"), corner));
    return {{.key = "object",
             .label = Core::tr("Object"),
             .help = Core::tr(
                 "Places, drops or throws one object. With an id, only the keys that are given change that one."),
             .writes = {Layer::Sand},
             .subject = Tool::Subject::Objects,
             .parameters = objectTable().parameters(),
             .run = placeObject},
            scatterTool(),
            Tool{.key = "remove-object",
                 .label = Core::tr("Remove object"),
                 .help = Core::tr("Takes an object away, and leaves a hole that fills in."),
                 .writes = {},
                 .subject = Tool::Subject::Objects}
                .running(removeObject, numbered)};
}

} // namespace khamsin
