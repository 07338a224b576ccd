#include "app/commands.h"
#include "app/console.h"
#include "core/desert/settings_table.h"
#include "core/grid/resample.h"
#include "core/io/export/heightmap.h"
#include "core/io/files.h"
#include "core/io/project_file.h"
#include "core/operations/readable_layers.h"
#include "editor/viewport/still_picture.h"

#include <QFileInfo>

namespace khamsin {
namespace {

void runExport(const Arguments& arguments) {
    const QString path = arguments.positional(1);
    formatOf(path);
    const ReadableLayer& layer = findReadableLayer(arguments.text("layer"));
    const std::optional<GridSize> size = arguments.size(MapGeometry::minSamples, MapGeometry::maxSamples);
    const Desert desert = loadProject(arguments.positional(0));
    Channels values = layer.read(desert);
    for (Grid& channel : values)
        channel = resample(channel, size.value_or(channel.size()), desert.map().edges);
    const std::optional<ValueRange> range = exportHeightmap(values, path);
    print(path + ": " + describeExport(desert.map(), values[0].size(), range, layer.unit));
}

/// Those of `values` that `table` has.
template <class Owner>
ParameterValues partFor(const ParameterTable<Owner>& table, ParameterValues values) {
    const ParameterValues known = table.valuesOf({});
    values.removeIf([&](const ParameterValues::iterator& entry) { return !known.contains(entry.key()); });
    return values;
}

void runRender(const Arguments& arguments) {
    const QString path = arguments.positional(1);
    if (QFileInfo(path).suffix().toLower() != "png")
        throw UsageError(Cli::tr("Cannot render %1: the name must end in .png.").arg(path));
    const GridSize size = arguments.size(16, largestPictureSide).value_or(GridSize{1600, 900});
    std::vector<Parameter> parameters = pictureParameters();
    std::ranges::copy(settingsTable().parameters(), std::back_inserter(parameters));
    const ParameterValues values = checkedValues(parameters, arguments.assignments());

    Desert desert = loadProject(arguments.positional(0));
    desert.setSettings(settingsTable().with(partFor(settingsTable(), values), desert.settings()));
    const QImage picture =
        drawStillPicture(desert, viewSettingsTable().with(partFor(viewSettingsTable(), values)),
                         framingTable().with(partFor(framingTable(), values)), {size.width, size.height});
    writeAtomically(path, [&](QFileDevice& file) {
        if (!picture.save(&file, "png"))
            throw writeError(path, file.errorString());
    });
}

} // namespace

std::vector<Command> outputCommands() {
    return {
        {"export",
         {"PROJECT", "FILE"},
         Cli::tr("Write a layer as .png, .r16 or .r32."),
         {{"layer", Cli::tr("One of \"khamsin list layers\"; height by default."), "NAME", "height"},
          {"size", Cli::tr("Resample to this size."), "N|WxH"}},
         runExport},
        {"render",
         {"PROJECT", "FILE.png"},
         Cli::tr("Draw the desert as the editor shows it."),
         {{"size", Cli::tr("In pixels; 1600x900 by default."), "WxH"},
          {"set", Cli::tr("Change a setting, or one of \"khamsin list view\", for this picture."), "KEY=VALUE"}},
         runRender,
         true},
    };
}

} // namespace khamsin
