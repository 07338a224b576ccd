#pragma once

#include "core/grid/geometry.h"
#include "core/settings/parameter.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <optional>

namespace khamsin {

/// The translation context of the command line.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// The words after a command's name. Everything throws UsageError for what is malformed.
class Arguments {
public:
    /// `words` starts with the program and the command. With --help, it prints the usage and exits.
    Arguments(const QStringList& words, const QString& summary, const QStringList& positionals,
              const QList<QCommandLineOption>& options);

    QString positional(int index) const { return parser_.positionalArguments()[index + 1]; }
    bool has(const QString& option) const { return parser_.isSet(option); }
    /// The names of the options that are set.
    QStringList given() const { return parser_.optionNames(); }
    QString text(const QString& option) const { return parser_.value(option); }
    std::optional<double> number(const QString& option, Parameter::Kind kind, double min, double max) const;
    /// --size, as N or WxH.
    std::optional<GridSize> size(int min, int max) const;
    /// Every --set.
    ParameterValues assignments() const;

private:
    QCommandLineParser parser_;
};

} // namespace khamsin
