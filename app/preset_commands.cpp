#include "app/commands.h"
#include "core/io/project_file.h"
#include "core/operations/own_presets.h"
#include "core/support/unknown_name.h"

#include <QFileInfo>

namespace khamsin {
namespace {

void runSave(const Arguments& arguments) {
    const Preset preset = ownPresetNamed(arguments.positional(1));
    if (QFileInfo::exists(preset.project) && !arguments.has("force"))
        throw Error(Cli::tr("The preset \"%1\" already exists. Add --force to replace it.").arg(preset.key));
    saveOwnPreset(loadProject(arguments.positional(0)), preset);
}

void runDelete(const Arguments& arguments) {
    deleteOwnPreset(findByKey(ownPresets(), ownPresetNamed(arguments.positional(0)).key, Cli::tr("preset")));
}

} // namespace

std::vector<Command> presetCommands() {
    return {{"save-preset",
             {"PROJECT", "NAME"},
             Cli::tr("Keep a copy of a project as a preset of your own."),
             {{"force", Cli::tr("Replace the preset if it exists.")}},
             runSave},
            {"delete-preset", {"NAME"}, Cli::tr("Delete a preset of your own."), {}, runDelete}};
}

} // namespace khamsin
