#include "app/commands.h"
#include "app/console.h"
#include "app/render_command.h"
#include "core/io/export/export.h"
#include "core/io/export/formats.h"
#include "core/io/project_file.h"
#include "core/support/files.h"
#include "core/support/unknown_name.h"
#include "core/surface/readable_layers.h"
#include "editor/viewport/view_settings.h"

#include <QFileInfo>

namespace khamsin {
namespace {

void exportAndReport(const Desert& desert, const ExportTarget& target, const ParameterValues& view) {
    const QStringList lines =
        exportDesert(desert, target, target.engine == EngineKind::PovRay ? viewpointFor(desert, view) : Viewpoint(),
                     ProgressLine(Cli::tr("Exporting")).progress());
    print(target.path + ": " + lines.join('\n'));
}

ExportTarget targetIn(const Arguments& arguments) {
    ParameterValues values{{"path", arguments.positional(1)}};
    for (const char* key : {"engine", "layer", "tiles", "triangles", "green", "tracks"}) {
        if (!arguments.has(key))
            continue;
        values[key] = arguments.text(key);
        const QStringList& engines = findByKey(exportTable().parameters(), key, {}).neededValues;
        if (!engines.isEmpty() && !engines.contains(values.value("engine", "none").toString()))
            throw UsageError(Cli::tr("--%1 is used only with --engine %2.").arg(key, engines.join('|')));
    }
    if (arguments.has("layer"))
        findReadableLayer(arguments.text("layer"));
    ExportTarget target = exportTable().with(values);
    if (const std::optional<GridSize> size = arguments.size(MapGeometry::minSamples, ExportTarget::mostSamples))
        std::tie(target.width, target.height) = std::pair(size->width, size->height);
    if (target.engine == EngineKind::None)
        formatOf(target.path);
    if (arguments.has("triangles") && !target.usesTriangles())
        throw UsageError(Cli::tr("--triangles is used only for a mesh."));
    if (arguments.has("green") && !target.usesGreen())
        throw UsageError(Cli::tr("--green is used only for the layers normals, flow and ripples."));
    if (target.engine != EngineKind::PovRay && arguments.has("set"))
        throw UsageError(Cli::tr("--set is used only with --engine povray."));
    if (arguments.has("set") && arguments.has("remember"))
        throw UsageError(Cli::tr("A project does not remember a camera or a sun, so --set cannot go with --remember."));
    return target;
}

void runExport(const Arguments& arguments) {
    ExportTarget target = targetIn(arguments);
    const ParameterValues view = checkedValues(pictureParameters(), arguments.assignments());
    Desert desert = loadProject(arguments.positional(0));
    exportAndReport(desert, target, view);
    if (!arguments.has("remember"))
        return;
    target.path = QFileInfo(target.path).absoluteFilePath();
    rememberExport(desert.exports, target);
    saveProject(desert, arguments.positional(0));
}

void runExportAgain(const Arguments& arguments) {
    const Desert desert = loadProject(arguments.positional(0));
    if (desert.exports.empty())
        throw Error(Cli::tr("%1 remembers no exports. Export it once with --remember.").arg(arguments.positional(0)));
    QStringList failures;
    for (const ParameterValues& target : desert.exports) {
        try {
            exportAndReport(desert, exportTable().with(target), {});
        } catch (const Error& error) {
            failures << messageOf(error);
        }
    }
    if (!failures.isEmpty())
        throw Error(failures.join('\n'));
}

} // namespace

std::vector<Command> outputCommands() {
    return {
        {"export",
         {"PROJECT", "FILE|FOLDER"},
         Cli::tr("Write a layer or a mesh, in the format that the extension names; or a folder for an engine."),
         {{"engine", Cli::tr("unreal, unity, godot, godot-hterrain, blender or povray."), "NAME"},
          {"layer", Cli::tr("One of \"khamsin list layers\"; height by default."), "NAME"},
          {"size", Cli::tr("Resample to this size."), "N|WxH"},
          {"tiles", Cli::tr("Cut the longer side into this many tiles."), "N"},
          {"triangles", Cli::tr("The most that a mesh may have; 500000 by default."), "N"},
          {"green", Cli::tr("In a normal map or a flow map; up by default."), "up|down"},
          {"tracks", Cli::tr("Press tracks into the heights, or add their mask to a folder."), "omit|bake|mask"},
          {"set", Cli::tr("Move POV-Ray's camera or sun, as for \"render\"."), "KEY=VALUE"},
          {"remember", Cli::tr("Keep this export in the project, for \"export-again\".")}},
         runExport},
        {"export-again", {"PROJECT"}, Cli::tr("Repeat the exports that the project remembers."), {}, runExportAgain},
        renderCommand(),
    };
}

} // namespace khamsin
