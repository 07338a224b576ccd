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
#include "core/operations/presets.h"
#include "core/sand/dusting.h"
#include "core/simulation/scales.h"
#include "core/support/unknown_name.h"
#include "core/surface/readable_layers.h"
#include "editor/viewport/view_settings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace khamsin {
namespace {

QString textOf(const QJsonValue& value) {
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 10) : value.toString();
}

void printJson(const QJsonDocument& json) {
    print(QString::fromUtf8(json.toJson()).trimmed());
}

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
        print(key.leftJustified(25) + textOf(value));
    for (const QString& key : settings.keys())
        print(key.leftJustified(25) + textOf(settings[key]));
    for (const Course& course : courses)
        print(QString("path").leftJustified(25) + course.earthwork.name + ": " + readoutOf(course, QLocale::c()));
    for (const Prop& prop : ground.scenery.props)
        print(QString("object").leftJustified(25) +
              (isBuried(prop, footing) ? Cli::tr("%1 at %2, buried %3 m deep") : Cli::tr("%1 at %2, %3 m deep"))
                  .arg(nameOf(prop), khamsin::textOf(tidied(prop.at, map)),
                       QString::number(sinkDepthOf(prop, footing), 'f', 2)));
    for (const QString& name : snapshots)
        print(QString("snapshot").leftJustified(25) + name);
}

template <class Item>
QJsonObject entryFor(const Item& item) {
    return {{"key", item.key}, {"label", item.label}, {"help", item.help}};
}

QJsonArray listParameters(const std::vector<Parameter>& parameters) {
    QJsonArray list;
    for (const Parameter& parameter : parameters) {
        QJsonObject entry = entryFor(parameter);
        entry["default"] = QJsonValue::fromVariant(parameter.defaultValue);
        QJsonArray choices;
        for (const Choice& choice : parameter.choices)
            choices.append(choice.key);
        if (parameter.isNumber()) {
            entry["unit"] = parameter.unit;
            entry["min"] = parameter.min;
            entry["max"] = parameter.max;
        } else if (choices.isEmpty()) {
            entry["form"] = parameter.form();
        } else {
            entry["choices"] = choices;
        }
        if (!parameter.neededKey.isEmpty())
            entry["only_with"] = parameter.neededKey + '=' + parameter.neededValues.join('|');
        list.append(entry);
    }
    return list;
}

QJsonArray listPresets() {
    QJsonArray list;
    for (const Preset& preset : allPresets())
        list.append(entryFor(preset));
    return list;
}

QJsonArray listTools() {
    QJsonArray list;
    for (const Tool& tool : tools()) {
        QJsonObject entry = entryFor(tool);
        entry["parameters"] = listParameters(tool.parameters);
        list.append(entry);
    }
    return list;
}

QJsonArray listLayers() {
    QJsonArray list;
    for (const ReadableLayer& layer : readableLayers()) {
        QJsonObject entry = entryFor(layer);
        entry["unit"] = layer.unit;
        entry["importable"] = layer.stored;
        list.append(entry);
    }
    return list;
}

/// The values that an entry may take, if it is a parameter; otherwise its unit, if any.
QString valuesOf(const QJsonObject& entry) {
    if (!entry.contains("default"))
        return entry["unit"].toString();
    if (entry.contains("form"))
        return entry["form"].toString() +
               (!isNone(entry["default"].toString()) ? Cli::tr("; default %1").arg(entry["default"].toString()) : "");
    const QString range =
        entry.contains("choices")
            ? entry["choices"].toVariant().toStringList().join(", ")
            : Cli::tr("%1 to %2 %3").arg(textOf(entry["min"]), textOf(entry["max"]), entry["unit"].toString());
    return Cli::tr("%1; default %2").arg(range.trimmed(), textOf(entry["default"]));
}

void printEntries(const QJsonArray& list, const QString& indent) {
    for (const auto& item : list) {
        const QJsonObject entry = item.toObject();
        const QString values =
            valuesOf(entry) +
            (entry.contains("only_with") ? Cli::tr("; only with %1").arg(entry["only_with"].toString()) : "");
        print(indent + entry["key"].toString() + (values.isEmpty() ? "" : " (" + values + ')'));
        print(indent + "    " + entry["help"].toString());
        printEntries(entry["parameters"].toArray(), indent + "    ");
    }
}

void runList(const Arguments& arguments) {
    struct Listing {
        QString key;
        QJsonArray (*entries)();
    };
    const std::vector<Listing> listings{{"presets", listPresets},
                                        {"tools", listTools},
                                        {"settings", [] { return listParameters(settingsTable().parameters()); }},
                                        {"layers", listLayers},
                                        {"view", [] { return listParameters(pictureParameters()); }}};
    const QJsonArray list = findByKey(listings, arguments.positional(0), Cli::tr("list")).entries();
    if (arguments.has("json"))
        printJson(QJsonDocument(list));
    else
        printEntries(list, {});
}

} // namespace

std::vector<Command> reportCommands() {
    const QCommandLineOption json("json", Cli::tr("Print JSON."));
    return {
        {"info", {"PROJECT"}, Cli::tr("Show a project's size, time, sand and settings."), {json}, runInfo},
        {"list",
         {"presets|tools|settings|layers|view"},
         Cli::tr("Show what there is to choose from."),
         {json},
         runList},
    };
}

} // namespace khamsin
