#include "app/arguments.h"

#include "core/support/error.h"

namespace khamsin {

Arguments::Arguments(const QStringList& words, const QString& summary, const QStringList& positionals,
                     const QList<QCommandLineOption>& options) {
    const QString& command = words[1];
    parser_.setApplicationDescription(summary);
    parser_.addOptions(options);
    parser_.addOption({{"h", "help"}, Cli::tr("Show this help.")});
    parser_.addPositionalArgument(command, summary, command + ' ' + positionals.join(' '));
    const QString advice = ' ' + Cli::tr("See \"khamsin %1 --help\".").arg(command);
    if (!parser_.parse(words))
        throw UsageError(parser_.errorText() + advice);
    if (has("help"))
        parser_.showHelp();
    if (parser_.positionalArguments().size() != positionals.size() + 1)
        throw UsageError(Cli::tr("\"%1\" takes %2.").arg(command, positionals.join(' ')) + advice);
}

std::optional<double> Arguments::number(const QString& option, Parameter::Kind kind, double min, double max) const {
    if (!has(option))
        return std::nullopt;
    return Parameter{.key = "--" + option, .kind = kind, .min = min, .max = max}.checked(text(option)).toDouble();
}

std::optional<GridSize> Arguments::size(int min, int max) const {
    if (!has("size"))
        return std::nullopt;
    const QStringList sides = text("size").toLower().split('x');
    const GridSize size{sides.first().toInt(), sides.last().toInt()};
    if (sides.size() > 2 || std::min(size.width, size.height) < min || std::max(size.width, size.height) > max)
        throw UsageError(
            Cli::tr("--size must be N or WxH, from %1 to %2 a side, not \"%3\".").arg(min).arg(max).arg(text("size")));
    return size;
}

ParameterValues Arguments::assignments() const {
    ParameterValues values;
    for (const QString& assignment : parser_.values("set")) {
        if (!assignment.contains('='))
            throw UsageError(Cli::tr("--set takes KEY=VALUE, not \"%1\".").arg(assignment));
        values[assignment.section('=', 0, 0).trimmed()] = assignment.section('=', 1).trimmed();
    }
    return values;
}

} // namespace khamsin
