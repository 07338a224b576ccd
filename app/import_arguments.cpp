#include "app/import_arguments.h"

#include "core/support/error.h"

namespace khamsin {
namespace {

/// Each is an option of its own name. The numbers are given by --range, --size and --cell.
std::vector<Parameter> fileChoices() {
    std::vector<Parameter> choices = importTable().parameters();
    std::erase_if(choices, [](const Parameter& parameter) { return parameter.isNumber() || parameter.key == "map"; });
    return choices;
}

} // namespace

QList<QCommandLineOption> fileOptions() {
    QList<QCommandLineOption> options{
        {"range", Cli::tr("What an image's lowest and highest possible values stand for."), "MIN:MAX"}};
    for (const Parameter& parameter : fileChoices()) {
        QStringList keys;
        for (const Choice& choice : parameter.choices)
            keys << choice.key;
        options.append({parameter.key, parameter.help + ' ' + Cli::tr("One of %1.").arg(keys.join(", ")), "NAME"});
    }
    return options;
}

ImportOptions importOptionsIn(const Arguments& arguments) {
    const QStringList given = arguments.given();
    ParameterValues values;
    for (Parameter parameter : importTable().parameters()) {
        const QString key = std::exchange(parameter.key, "--" + parameter.key);
        if (given.contains(key))
            values[key] = parameter.checked(arguments.text(key));
    }
    ImportOptions options = importTable().with(values);
    if (arguments.has("range")) {
        const std::vector<double> ends = numbersIn(arguments.text("range"), ':');
        if (ends.size() != 2 || ends[0] >= ends[1])
            throw UsageError(Cli::tr("--range must be MIN:MAX, with MIN below MAX, such as -20:350.5, not \"%1\".")
                                 .arg(arguments.text("range")));
        options.lowest = ends[0];
        options.highest = ends[1];
    }
    if (const std::optional<GridSize> size = arguments.size(Raster::minSamples, MapGeometry::maxSamples)) {
        options.read.width = size->width;
        options.read.height = size->height;
    }
    return options;
}

void refuseUnusedOptions(const Arguments& arguments, const QStringList& mattered, const QString& what) {
    for (const QCommandLineOption& option : fileOptions()) {
        const QString name = option.names().front();
        // A script may spell out a default for all its files.
        const bool isDefault = importTable().valuesOf({}).value(name) == arguments.text(name);
        if (arguments.has(name) && !isDefault && !mattered.contains(name == "range" ? "lowest" : name))
            throw UsageError(Cli::tr("--%1 does not apply to %2.").arg(name, what));
    }
}

} // namespace khamsin
