#include "core/operations/presets.h"

#include "core/desert/settings_table.h"
#include "core/operations/own_presets.h"
#include "core/simulation/motion.h"
#include "core/simulation/scales.h"
#include "core/support/text.h"
#include "core/support/unknown_name.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace khamsin {
namespace {

Preset readPreset(const QString& key, const QString& label, const QString& help) {
    QFile file(":/presets/" + key + ".json");
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("A preset is missing from the program's resources");
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    Preset preset{key,
                  label,
                  help,
                  {json["width"].toInt(), json["height"].toInt()},
                  json["cell_m"].toDouble(),
                  json["settings"].toObject().toVariantMap(),
                  {},
                  json["scales_with_map"].toBool(),
                  json["view"].toObject().toVariantMap(),
                  ":/presets/" + key + ".jpg"};
    preset.still = json["still"].toBool();
    for (const auto& entry : json["edits"].toArray()) {
        ParameterValues values = entry.toObject().toVariantMap();
        const QString tool = values.take("tool").toString();
        preset.edits.push_back({tool, values});
    }
    return preset;
}

/// Edits that share a seed in the preset still share one, since some presets cut one noise several ways.
Edit reseeded(Edit edit, int seed) {
    constexpr std::int64_t seedsInAPreset = 1000;
    if (edit.values.contains("seed"))
        edit.values["seed"] = double((edit.values["seed"].toInt() + seed * seedsInAPreset) % Parameter::maxSeed);
    return edit;
}

/// The same edit for a map `factor` times as wide.
Edit scaled(Edit edit, double factor) {
    for (const Parameter& parameter : findTool(edit.tool).parameters)
        if (parameter.unit == "m")
            edit.values[parameter.key] =
                std::clamp(factor * edit.values.value(parameter.key, parameter.defaultValue).toDouble(), parameter.min,
                           parameter.max);
    return edit;
}

/// The same edit, with its places as far across `map` as they are across `usual`.
Edit placed(Edit edit, const MapGeometry& usual, const MapGeometry& map) {
    for (const Parameter& parameter : findTool(edit.tool).parameters) {
        const bool places = parameter.kind == Parameter::Kind::Place || parameter.kind == Parameter::Kind::Points;
        if (!places || !edit.values.contains(parameter.key))
            continue;
        Path points = pathFrom(edit.values[parameter.key].toString());
        for (PathPoint& point : points)
            point.at = {point.at.east / usual.widthMetres() * map.widthMetres(),
                        point.at.south / usual.heightMetres() * map.heightMetres()};
        edit.values[parameter.key] = textOf(points);
    }
    return edit;
}

Desert makeOwnDesert(const Preset& preset, const NewDesertOptions& options) {
    if (options.size || options.cell || options.seed != NewDesertOptions().seed || !options.bedrock.empty())
        throw UsageError(Core::tr("The preset \"%1\" is a saved desert, so it takes no other size, cell, seed or "
                                  "bedrock. Resample, rescale or import afterwards.")
                             .arg(preset.key));
    Desert desert = loadOwnPreset(preset);
    desert.setSettings(settingsTable().with(options.settings, desert.settings()));
    return desert;
}

} // namespace

const std::vector<Preset>& presets() {
    static const std::vector<Preset> table{
        readPreset("buttes", Core::tr("Buttes"), Core::tr("A dune sea that flows around buttes.")),
        readPreset("erg", Core::tr("Erg"), Core::tr("Ridges of deep sand from edge to edge, on a map that tiles.")),
        readPreset("barchans", Core::tr("Barchans"), Core::tr("Crescent dunes crossing a stony plain.")),
        readPreset("barchanoid", Core::tr("Barchanoid ridges"),
                   Core::tr("Barchans that have joined into wavy ridges.")),
        readPreset("linear", Core::tr("Linear dunes"), Core::tr("Long seifs, along the resultant of two winds.")),
        readPreset("star", Core::tr("Star dunes"), Core::tr("Piles that grow arms under five winds.")),
        readPreset("parabolic", Core::tr("Parabolic dunes"), Core::tr("Dunes whose arms are held back by plants.")),
        readPreset("nabkhas", Core::tr("Nabkhas"), Core::tr("Mounds that gather around shrubs.")),
        readPreset("draa", Core::tr("Draa"), Core::tr("Great ridges, with small dunes riding on them.")),
        readPreset("climbing", Core::tr("Climbing and falling dunes"),
                   Core::tr("Sand that ramps up a ridge, and pours down its lee.")),
        readPreset("echo", Core::tr("Echo dunes"), Core::tr("A ridge of sand that stands off from a cliff.")),
        readPreset("lee", Core::tr("Lee dunes"), Core::tr("Long tails of sand behind buttes.")),
        readPreset("yardangs", Core::tr("Yardangs"),
                   Core::tr("Soft rock that blown sand carves into streamlined hills.")),
        readPreset("oasis", Core::tr("Oasis"), Core::tr("A lake among dunes, with plants on its shore.")),
        readPreset("ruins", Core::tr("Ruins"),
                   Core::tr("Half-buried walls and columns, tumbleweeds, and the trail of a caravan.")),
        readPreset("rocky", Core::tr("Rocky desert"), Core::tr("Jagged rock under thin sand.")),
        readPreset("mars", Core::tr("Mars"), Core::tr("A gullied fault scarp across a cratered plain, with no sand.")),
        readPreset("blank", Core::tr("Blank"), Core::tr("Flat rock at height 0, with no sand.")),
    };
    return table;
}

std::vector<Preset> allPresets() {
    std::vector<Preset> all = presets();
    std::ranges::move(ownPresets(), std::back_inserter(all));
    return all;
}

Preset findPreset(const QString& key) {
    return findByKey(allPresets(), key, Core::tr("preset"));
}

Desert makeDesert(const Preset& preset, const NewDesertOptions& options) {
    if (preset.isOwn())
        return makeOwnDesert(preset, options);
    const Settings settings = settingsTable().with(options.settings, settingsTable().with(preset.settings));
    const bool ownRock = !options.bedrock.empty();
    Desert desert(ownRock ? options.bedrock.size() : options.size.value_or(preset.size),
                  options.cell.value_or(preset.cell), options.seed);
    desert.setSettings(settings);
    desert.view = preset.view;
    if (ownRock)
        desert.replace(Layer::Bedrock, options.bedrock);
    const MapGeometry usual{preset.size, preset.cell, desert.map().edges};
    const double factor = preset.scalesWithMap ? desert.map().longestSide() / usual.longestSide() : 1;
    for (const Edit& edit : preset.edits)
        if ((!ownRock || std::ranges::count(findTool(edit.tool).writes, Layer::Bedrock) == 0) &&
            (edit.tool != "blow" || sandBlows(settings)))
            applyEdit(desert, placed(scaled(reseeded(edit, options.seed), factor), usual, desert.map()));
    if (!desert.scenery.props.empty())
        bringToRest(desert);
    return desert;
}

} // namespace khamsin
