#pragma once

#include "app/arguments.h"

namespace khamsin {

struct Command {
    QString key;
    QStringList positionals;
    QString summary;
    QList<QCommandLineOption> options;
    void (*run)(const Arguments&);
    bool draws = false; ///< It needs OpenGL, though no display.
};

inline QCommandLineOption jsonOption() {
    return {"json", Cli::tr("Print JSON.")};
}

/// Those that make or change a project.
std::vector<Command> editCommands();
/// Those that write a file from a project.
std::vector<Command> outputCommands();
/// Those that keep the user's own presets.
std::vector<Command> presetCommands();
Command infoCommand();
Command listCommand();

/// Those that only print.
inline std::vector<Command> reportCommands() {
    return {infoCommand(), listCommand()};
}

} // namespace khamsin
