#include "app/commands.h"
#include "app/console.h"
#include "core/desert/milestone.h"
#include "core/desert/settings_table.h"
#include "core/finish/finisher.h"
#include "core/io/export/object_list.h"
#include "core/io/export/path_points.h"
#include "core/io/project_file.h"
#include "core/objects/shapes.h"
#include "core/objects/sinking.h"
#include "core/sand/dusting.h"
#include "core/simulation/scales.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace khamsin {
namespace {

void runInfo(const Arguments& arguments) {
    const Desert desert = loadProject(arguments.positional(0));
    const MapGeometry map = desert.map();
    const std::optional<Desert> finished = finishedCopy(desert);
    const Desert& ground = finished ? *finished : desert;
    const ValueRange heights = rangeOf(ground.height());
    const double moving = desert.volume(Layer::MovingSand);
    const double heldBack = desert.volume(Layer::Sand) - ground.volume(Layer::Sand);
    const std::vector<Course> courses = coursesOf(desert);
    const Footing footing{map, ground.layer(Layer::Bedrock), ground.layer(Layer::Sand)};
    QStringList snapshots;
    for (const auto& milestone : desert.milestones)
        snapshots << milestone->name;
    const QJsonObject settings = QJsonObject::fromVariantMap(settingsTable().valuesOf(desert.settings()));
    const std::vector<std::pair<QString, QJsonValue>> facts{
        {"width", map.size.width},
        {"height", map.size.height},
        {"cell_m", map.cell},
        {"seed", desert.seed()},
        {"step", qint64(desert.clock.step)},
        {"time_s", desert.clock.seconds},
        {"seconds_per_step", secondsPerStep(desert.settings(), map.cell) *
                                 carriedLoadShare(desert).value_or(Dusting(desert).loadShare(desert, {}))},
        {"min_height_m", heights.min},
        {"max_height_m", heights.max},
        {"sand_m3", desert.volume(Layer::Sand) + moving},
        {"moving_sand_m3", moving + heldBack},
        {"held_back_m3", heldBack},
        {"tracks", qint64(desert.scenery.tracks.size())},
        {"scenery_time_s", desert.scenery.seconds},
        {"sand_in_m3", desert.clock.sandIn},
        {"sand_out_m3", desert.clock.sandOut},
    };
    if (arguments.has("json")) {
        QJsonObject json{{"settings", settings},
                         {"objects", listOfObjects(ground.scenery.props, footing, engineOf(EngineKind::Terrain3D))},
                         {"snapshots", QJsonArray::fromStringList(snapshots)},
                         {"paths", listOfPaths(courses, [](Point place, double height) {
                              return std::array{place.east, place.south, height};
                          })}};
        for (const auto& [key, value] : facts)
            json[key] = value;
        printJson(QJsonDocument(json));
        return;
    }
    for (const auto& [key, value] : facts)
        print(key.leftJustified(25) + plainText(value));
    for (const QString& key : settings.keys())
        print(key.leftJustified(25) + plainText(settings[key]));
    for (const Course& course : courses)
        print(QString("path").leftJustified(25) + course.earthwork.name + ": " + readoutOf(course, QLocale::c()));
    for (const Prop& prop : ground.scenery.props)
        print(
            QString("object").leftJustified(25) +
            (isBuried(prop, footing) ? Cli::tr("%1 at %2, buried %3 m deep") : Cli::tr("%1 at %2, %3 m deep"))
                .arg(nameOf(prop), textOf(tidied(prop.at, map)), QString::number(sinkDepthOf(prop, footing), 'f', 2)));
    for (const QString& name : snapshots)
        print(QString("snapshot").leftJustified(25) + name);
}

} // namespace

Command infoCommand() {
    return {"info", {"PROJECT"}, Cli::tr("Show a project's size, time, sand and settings."), {jsonOption()}, runInfo};
}

} // namespace khamsin
