#include "core/operations/object_tools.h"

#include "core/finish/finisher.h"
#include "core/operations/object_options.h"
#include "core/operations/scatter_tool.h"
#include "core/settings/folded.h"
#include "core/simulation/motion.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/tracks/marking.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

Parameter idParameter() {
    return {"id",
            Core::tr("Number"),
            "",
            Kind::Integer,
            1,
            2e9,
            Core::tr("That of an object which is already there, as \"khamsin info\" lists it.")};
}

const ObjectTable& objectTable() {
    static const ObjectTable table = [] {
        ObjectTable made;
        made.add(&ObjectOptions::id, idParameter());
        addShapeParameters(made);
        made.add(&ObjectOptions::at,
                 textParameter(Kind::Place, "at", Core::tr("Place"), Core::tr("With none, the middle of the map.")));
        made.add(&ObjectOptions::turn,
                 {"turn", Core::tr("Turn"), "°", Kind::Linear, 0, 360, Core::tr("The compass bearing that it faces.")});
        made.add(&ObjectOptions::lean, {"lean", Core::tr("Lean"), "°", Kind::Linear, -180, 180,
                                        Core::tr("How far it tips forward. At 90, a column has fallen.")});
        addMatterParameters(made);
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
    needRoomForProps(id ? 0 : 1, desert);
    const Prop before = id ? existing(desert, id) : Prop{desert.scenery.nextId()};
    // Another shape brings its own values, as it does for a new object.
    ParameterValues old = id ? valuesOf(before) : ParameterValues();
    if (values.contains("shape") && values["shape"] != old.value("shape"))
        for (const char* key : {"size", "density", "drag", "deepest"})
            old.remove(key);
    const ObjectOptions options = objectTable().with(values, objectTable().with(old));
    Prop prop = before;
    describeProp(prop, options, props);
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
    ObjectTable numbered;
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
