#include "core/io/export/target.h"

#include "core/io/export/formats.h"
#include "core/support/text.h"
#include "core/surface/readable_layers.h"

namespace khamsin {

bool ExportTarget::usesTriangles() const {
    return engine == EngineKind::None ? formatOf(path).writeMesh != nullptr : engine == EngineKind::Blender;
}

bool ExportTarget::usesGreen() const {
    return engine == EngineKind::None && QStringList{"normals", "flow", "ripples"}.contains(layer);
}

const ParameterTable<ExportTarget>& exportTable() {
    using Kind = Parameter::Kind;
    static const auto table =
        ParameterTable<ExportTarget>()
            .add(&ExportTarget::path,
                 textParameter(Kind::File, "path", Core::tr("Path"), Core::tr("The file or folder.")))
            .add(&ExportTarget::engine,
                 choiceParameter("engine", Core::tr("For"), Core::tr("An engine gets a folder with all that it needs."),
                                 {{"none", Core::tr("A single file")},
                                  {"unreal", "Unreal Engine 5"},
                                  {"unity", "Unity"},
                                  {"godot", "Godot Terrain3D"},
                                  {"godot-hterrain", "Godot HTerrain"},
                                  {"blender", "Blender"},
                                  {"povray", "POV-Ray"}}))
            .add(&ExportTarget::layer,
                 choiceAmong("layer", Core::tr("Layer"), Core::tr("Height is the bedrock with the sand on it."),
                             readableLayers())
                     .onlyFor("engine", {"none"}))
            .add(&ExportTarget::width,
                 {"width", Core::tr("Width"), Core::tr("samples"), Kind::Integer, 0, ExportTarget::mostSamples,
                  Core::tr("Samples from west to east, over the same ground. At 0 it follows the map.")})
            .add(&ExportTarget::height,
                 {"height", Core::tr("Height"), Core::tr("samples"), Kind::Integer, 0, ExportTarget::mostSamples,
                  Core::tr("Samples from north to south. At 0 the cells are square.")})
            .add(&ExportTarget::tiles,
                 Parameter{"tiles", Core::tr("Tiles"), "", Kind::Integer, 1, 16,
                           Core::tr("How many tiles to cut the map's longer side into.")}
                     .onlyFor("engine", {"unreal", "unity", "godot", "godot-hterrain", "blender"}))
            .add(&ExportTarget::triangles, Parameter{"triangles", Core::tr("Triangles"), "", Kind::Integer, 100,
                                                     20000000, Core::tr("The most that a mesh may have.")}
                                               .onlyFor("engine", {"none", "blender"}))
            .add(&ExportTarget::tracks,
                 choiceParameter(
                     "tracks", Core::tr("Tracks"),
                     Core::tr("Baking presses them into the heights, as finely as the export's samples allow. A mask "
                              "goes in an engine's folder."),
                     {{"omit", Core::tr("Leave out")}, {"bake", Core::tr("Bake in")}, {"mask", Core::tr("As a mask")}}))
            .add(&ExportTarget::green,
                 choiceParameter("green", Core::tr("Green"),
                                 Core::tr("Which way green points in a normal map or a flow map."),
                                 {{"up", Core::tr("Up (OpenGL)")}, {"down", Core::tr("Down (DirectX)")}})
                     .onlyFor("engine", {"none"}));
    return table;
}

void rememberExport(std::vector<ParameterValues>& exports, const ExportTarget& target) {
    auto same =
        std::ranges::find(exports, target.path, [](const ParameterValues& other) { return other["path"].toString(); });
    (same == exports.end() ? exports.emplace_back() : *same) = exportTable().valuesOf(target);
}

} // namespace khamsin
