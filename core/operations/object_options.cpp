#include "core/operations/object_options.h"

#include "core/finish/finisher.h"
#include "core/io/import/prop_mesh.h"
#include "core/objects/shapes.h"
#include "core/objects/sinking.h"
#include "core/settings/folded.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace khamsin {

void addShapeParameters(ObjectTable& table) {
    table.add(&ObjectOptions::shape,
              choiceAmong("shape", Core::tr("Shape"), Core::tr("Each has a size, a density and a drag of its own."),
                          shapes()));
    table.add(&ObjectOptions::file, textParameter(Parameter::Kind::File, "file", Core::tr("Mesh"),
                                                  Core::tr("A glTF file, which is copied into the project."))
                                        .onlyFor("shape", {"mesh"}));
    table.add(&ObjectOptions::size, {"size", Core::tr("Size"), "m", Parameter::Kind::Logarithmic, 0.01, 1000,
                                     Core::tr("Its longest side; with none, the shape's own.")});
}

void addMatterParameters(ObjectTable& table) {
    table.add(
        &ObjectOptions::density,
        {"density", Core::tr("Density"), "kg/m³", Parameter::Kind::Logarithmic, 0.1, 25000,
         Core::tr("Over its whole bulk; with none, the shape's own. At half that of the sand, it sinks halfway.")});
    table.add(&ObjectOptions::drag, folded({"drag", Core::tr("Drag"), "", Parameter::Kind::Linear, 0, 3,
                                            Core::tr("Its drag coefficient; with none, the shape's own.")}));
    table.add(&ObjectOptions::deepest,
              folded({"deepest", Core::tr("Greatest depth"), Core::tr("× height"), Parameter::Kind::Wide, 0, 1000,
                      Core::tr("The most that it sinks by its own weight. With none, that is a fifth for stone, and "
                               "has no limit for the rest.")}));
    table.add(
        &ObjectOptions::hold,
        choiceParameter("hold", Core::tr("Once down"),
                        Core::tr("A pinned object stays where it has settled, whatever the wind and the sand do."),
                        {{"free", Core::tr("Free")}, {"pinned", Core::tr("Pinned")}}));
}

Footing footingOf(const Desert& desert, const Finisher& ground) {
    return {desert.map(), ground.rock(), ground.sand()};
}

void describeProp(Prop& prop, const ObjectOptions& options, const Props& others) {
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

void putDown(Prop& prop, const Footing& ground, const Settings& settings, bool settles) {
    const Bed bed = bedOf(prop, ground);
    prop.seat = floatingDepth(prop, settings);
    prop.base = settles || prop.pinned ? std::max(std::min(bed.surface - prop.seat, bed.brim), bed.floor) : bed.surface;
    prop.rock = bed.rock;
    prop.velocity = {};
    prop.climb = 0;
    prop.flying = false;
}

void needRoomForProps(std::size_t more, const Desert& desert) {
    if (desert.scenery.props.size() + more > Prop::most)
        throw UsageError(Core::tr("A desert may have %1 objects.").arg(Prop::most));
}

} // namespace khamsin
