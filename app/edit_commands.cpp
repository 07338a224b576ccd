#include "app/commands.h"
#include "app/console.h"
#include "app/import_arguments.h"
#include "core/desert/milestone.h"
#include "core/desert/settings_table.h"
#include "core/grid/parallel.h"
#include "core/io/project_file.h"
#include "core/operations/presets.h"
#include "core/simulation/mature.h"
#include "core/simulation/motion.h"
#include "core/simulation/scales.h"
#include "core/simulation/simulation.h"
#include "core/support/error.h"
#include "core/support/unknown_name.h"
#include "core/surface/readable_layers.h"

#include <QDir>
#include <QFileInfo>

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

/// Checked before the work, so that a slip costs no time and replaces no file of another kind.
QString projectToWrite(const QString& path) {
    const QFileInfo file(path);
    if (file.suffix().toLower() != projectSuffix)
        throw UsageError(Cli::tr("A project's name must end in .%1, and \"%2\" does not.").arg(projectSuffix, path));
    if (!file.dir().exists())
        throw Error(Cli::tr("Cannot write %1: its folder does not exist.").arg(path));
    return path;
}

void changeProject(const Arguments& arguments, const std::function<void(Desert&)>& change) {
    const QString output = arguments.has("o") ? projectToWrite(arguments.text("o")) : arguments.positional(0);
    Desert desert = loadProject(arguments.positional(0));
    change(desert);
    saveProject(desert, output);
}

void printNotes(const QStringList& notes) {
    for (const QString& note : notes)
        printProblem(Cli::tr("Note: %1").arg(note));
}

/// Gives `options` the rock, the size and the cell of the --bedrock file. Returns the notes about it.
QStringList takeBedrock(const Arguments& arguments, const Preset& preset, NewDesertOptions& options) {
    const QString path = arguments.text("bedrock");
    ImportOptions how = importOptionsIn(arguments);
    how.map = ImportOptions::Map::File;
    Import rock = readImport(path, infoOf(Layer::Bedrock), how);
    refuseUnusedOptions(arguments, rock.options, path);
    if (options.size && options.size != rock.values.size())
        throw Error(Cli::tr("%1 is %2x%3, which is not the --size given. Leave that out, and apply \"resample\" after.")
                        .arg(path, QString::number(rock.values.width()), QString::number(rock.values.height())));
    const MapGeometry usual{preset.size, preset.cell};
    options.cell = mapAfter(rock, usual, how).cell;
    QStringList notes = rock.notes + placingNotes(rock, usual, how);
    options.bedrock = std::move(rock.values);
    // Real ground does not tile, whatever the preset's does.
    options.settings["map.edges"] = options.settings.value("map.edges", "open");
    return notes;
}

void runNew(const Arguments& arguments) {
    const QString path = projectToWrite(arguments.positional(0));
    const Preset& preset = findPreset(arguments.text("preset"));
    NewDesertOptions options{arguments.size(MapGeometry::minSamples, MapGeometry::maxSamples),
                             arguments.number("cell", Kind::Linear, MapGeometry::minCell, MapGeometry::maxCell),
                             int(arguments.number("seed", Kind::Seed, 0, Parameter::maxSeed).value_or(1)),
                             checkedValues(settingsTable().parameters(), arguments.assignments())};
    if (QFileInfo::exists(path) && !arguments.has("force"))
        throw Error(Cli::tr("%1 already exists. Add --force to replace it.").arg(path));
    QStringList notes;
    if (arguments.has("bedrock"))
        notes = takeBedrock(arguments, preset, options);
    else
        refuseUnusedOptions(arguments, {}, Cli::tr("a project with no --bedrock"));
    const Desert desert = makeDesert(preset, options);
    saveProject(desert, path);
    printNotes(notes + warningsAbout(desert));
}

void runImport(const Arguments& arguments) {
    if (!arguments.has("layer"))
        throw UsageError(Cli::tr("\"import\" needs --layer, such as --layer bedrock."));
    const LayerInfo& layer = findStoredLayer(arguments.text("layer"));
    const QString path = arguments.positional(1);
    ImportOptions options = importOptionsIn(arguments);
    if (options.map == ImportOptions::Map::File && layer.layer != Layer::Bedrock)
        throw UsageError(Cli::tr("--map file is only for --layer bedrock."));
    if (options.cell && options.map != ImportOptions::Map::File)
        throw UsageError(Cli::tr("--cell is used only with --map file."));
    changeProject(arguments, [&](Desert& desert) {
        options.read.likelySize = desert.map().size;
        const Import import = readImport(path, layer, options);
        refuseUnusedOptions(arguments, import.options, path);
        if (arguments.has("size") && !import.options.contains("width"))
            throw UsageError(Cli::tr("--size is only for raw files, and %1 has a size of its own.").arg(path));
        printNotes(import.notes + placingNotes(import, desert.map(), options));
        placeImport(desert, import, options);
    });
}

void runApply(const Arguments& arguments) {
    const Tool& tool = findTool(arguments.positional(1));
    for (const Parameter& setting : settingsTable().parameters())
        if (arguments.assignments().contains(setting.key))
            throw UsageError(
                Cli::tr("%1 is a setting, not one of the tool's keys. Set it with \"new\" or \"simulate\".")
                    .arg(setting.key));
    const ParameterValues values = checkedValues(tool.parameters, arguments.assignments());
    for (const QString& key : values.keys()) {
        const Parameter& parameter = findByKey(tool.parameters, key, {});
        const QString& needed = parameter.neededKey;
        if (!needed.isEmpty() && !values.contains("id") &&
            !parameter.neededValues.contains(
                values.value(needed, findByKey(tool.parameters, needed, {}).defaultValue).toString()))
            throw UsageError(Cli::tr("%1 is used only with %2=%3.").arg(key, needed, parameter.neededValues.join('|')));
    }
    changeProject(arguments, [&](Desert& desert) {
        const QStringList notes = applyEdit(desert, {tool.key, values}, {ProgressLine(tool.label).progress()});
        printNotes(notes);
    });
}

void runSimulate(const Arguments& arguments) {
    const std::optional<double> steps = arguments.number("steps", Kind::Integer, 0, 1e9);
    const bool mature = arguments.has("mature");
    const std::optional<double> seconds = arguments.number("seconds", Kind::Linear, 0, 1e6);
    if ((mature && steps) || !(mature || steps || seconds))
        throw UsageError(Cli::tr("\"simulate\" needs either --steps N or --mature, or else --seconds S."));
    const auto threads = int(arguments.number("threads", Kind::Integer, 1, 1024).value_or(threadCount()));
    const ParameterValues settings = checkedValues(settingsTable().parameters(), arguments.assignments());
    withThreads(threads, [&] {
        changeProject(arguments, [&](Desert& desert) {
            desert.setSettings(settingsTable().with(settings, desert.settings()));
            if (mature)
                growDunes(desert, ProgressLine(Cli::tr("Growing dunes")).progress());
            else if (steps)
                Simulation(desert).run(std::int64_t(*steps), ProgressLine(Cli::tr("Simulating")).progress());
            if (seconds)
                passTime(desert, *seconds, ProgressLine(Cli::tr("Moving objects")).progress());
            printNotes(warningsAbout(desert));
        });
    });
}

void runSnapshot(const Arguments& arguments) {
    const std::vector<Choice> actions{{"take", {}}, {"restore", {}}, {"delete", {}}};
    const QString action = findByKey(actions, arguments.positional(1), Cli::tr("action")).key;
    const QString name = arguments.positional(2).simplified();
    changeProject(arguments, [&](Desert& desert) {
        QStringList names;
        for (const auto& milestone : desert.milestones)
            names << milestone->name;
        const qsizetype found = names.lastIndexOf(name);
        if (action == "take" && found >= 0)
            throw UsageError(Cli::tr("There is already a snapshot named \"%1\".").arg(name));
        if (action == "take")
            takeMilestone(desert, name);
        else if (found < 0)
            throw unknownName(Cli::tr("snapshot"), name, names);
        else if (action == "restore")
            returnTo(desert, *desert.milestones[found]);
        else
            desert.milestones.erase(desert.milestones.begin() + found);
    });
}

} // namespace

std::vector<Command> editCommands() {
    using Options = QList<QCommandLineOption>;
    const QCommandLineOption output({"o", "output"}, Cli::tr("Write the result here, and leave the project as it is."),
                                    "PROJECT");
    const QCommandLineOption setting("set", Cli::tr("Change a setting; \"khamsin list settings\" has them all."),
                                     "KEY=VALUE");
    return {
        {"new",
         {"PROJECT"},
         Cli::tr("Make a project from a preset."),
         Options{{"preset", Cli::tr("One of \"khamsin list presets\"; the first by default."), "NAME",
                  presets().front().key},
                 {"size", Cli::tr("Samples a side, or eastward and southward."), "N|WxH"},
                 {"cell", Cli::tr("The distance between samples."), "METRES"},
                 {"seed", Cli::tr("Picks the random patterns."), "N"},
                 {"bedrock", Cli::tr("Take the rock, the size and any cell from a heightmap."), "FILE"},
                 setting,
                 {"force", Cli::tr("Replace the project if it exists.")}} +
             fileOptions(),
         runNew},
        {"import",
         {"PROJECT", "FILE"},
         Cli::tr("Replace a layer with a heightmap, an elevation file or a picture."),
         Options{{"layer", Cli::tr("The layer to replace."), "NAME"},
                 {"map", Cli::tr("Fit bedrock to the map, or give the map the file's size and cell."), "fit|file"},
                 {"cell", Cli::tr("With --map file, the distance between samples."), "METRES"},
                 {"size", Cli::tr("The size of a raw file that is neither the map's size nor square."), "N|WxH"},
                 output} +
             fileOptions(),
         runImport},
        {"apply",
         {"PROJECT", "TOOL"},
         Cli::tr("Run a tool."),
         {{"set", Cli::tr("Give the tool a value; \"khamsin list tools\" has them all."), "KEY=VALUE"}, output},
         runApply},
        {"simulate",
         {"PROJECT"},
         Cli::tr("Blow the sand."),
         {{"steps", Cli::tr("Take this many steps."), "N"},
          {"mature", Cli::tr("Grow the dunes to dunes.size, by the fastest route.")},
          {"seconds", Cli::tr("Then let this long pass for objects and tracks, which have their own clock."), "S"},
          {"threads", Cli::tr("Use at most this many threads; the result is the same."), "N"},
          setting,
          output},
         runSimulate},
        {"snapshot",
         {"PROJECT", "take|restore|delete", "NAME"},
         Cli::tr("Keep the desert as it is now inside its project, go back to such a snapshot, or delete one."),
         {output},
         runSnapshot},
    };
}

} // namespace khamsin
