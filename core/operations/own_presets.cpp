#include "core/operations/own_presets.h"

#include "core/io/project_file.h"
#include "core/support/files.h"
#include "core/support/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace khamsin {
namespace {

constexpr int longestName = 60;

Preset presetFor(const QString& name) {
    const QString stem = ownPresetsFolder() + '/' + name;
    return {.key = name,
            .label = name,
            .help = Core::tr("Your own preset, which starts as it was saved."),
            .picture = stem + ".jpg",
            .project = stem + '.' + projectSuffix};
}

bool isBuiltIn(const QString& name) {
    return std::ranges::count(presets(), name.toLower(), &Preset::key) > 0;
}

/// A desert made from a preset must not export over the files of the project that it came from.
Desert withoutItsPast(Desert desert) {
    desert.exports.clear();
    desert.milestones.clear();
    return desert;
}

} // namespace

QString ownPresetsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

std::vector<Preset> ownPresets() {
    std::vector<Preset> found;
    for (const QFileInfo& file : QDir(ownPresetsFolder()).entryInfoList({QString("*.") + projectSuffix}, QDir::Files))
        if (!isBuiltIn(file.completeBaseName()))
            found.push_back(presetFor(file.completeBaseName()));
    return found;
}

Preset ownPresetNamed(const QString& name) {
    static const QRegularExpression unfit(R"(^[.\s]|\s$|[/\\:*?"<>|\x00-\x1f])");
    if (name.isEmpty() || name.size() > longestName || name.contains(unfit))
        throw UsageError(Core::tr("A preset's name must have 1 to %1 characters, with no dot at its start, no space at "
                                  "either end, and none of %2")
                             .arg(longestName)
                             .arg(R"(/ \ : * ? " < > |)"));
    if (isBuiltIn(name))
        throw UsageError(Core::tr("\"%1\" is the name of a built-in preset.").arg(name));
    return presetFor(name);
}

void saveOwnPreset(const Desert& desert, const Preset& preset) {
    if (!QDir().mkpath(ownPresetsFolder()))
        throw writeError(ownPresetsFolder(), Core::tr("the folder cannot be made."));
    saveProject(withoutItsPast(desert), preset.project);
    QFile::remove(preset.picture);
}

void deleteOwnPreset(const Preset& preset) {
    if (QFile file(preset.project); !file.remove())
        throw Error(Core::tr("Cannot delete %1: %2").arg(preset.project, file.errorString()));
    QFile::remove(preset.picture);
}

Desert loadOwnPreset(const Preset& preset) {
    return withoutItsPast(loadProject(preset.project));
}

} // namespace khamsin
