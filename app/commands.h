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

/// Those that make or change a project.
std::vector<Command> editCommands();
/// Those that write a file from a project.
std::vector<Command> outputCommands();
/// Those that keep the user's own presets.
std::vector<Command> presetCommands();
/// Those that only print.
std::vector<Command> reportCommands();

} // namespace khamsin
