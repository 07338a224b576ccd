#include "app/commands.h"
#include "app/console.h"
#include "core/desert/settings_table.h"
#include "core/operations/presets.h"
#include "core/support/unknown_name.h"
#include "core/surface/readable_layers.h"
#include "editor/viewport/view_settings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace khamsin {
namespace {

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
            : Cli::tr("%1 to %2 %3").arg(plainText(entry["min"]), plainText(entry["max"]), entry["unit"].toString());
    return Cli::tr("%1; default %2").arg(range.trimmed(), plainText(entry["default"]));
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

Command listCommand() {
    return {"list",
            {"presets|tools|settings|layers|view"},
            Cli::tr("Show what there is to choose from."),
            {jsonOption()},
            runList};
}

} // namespace khamsin
