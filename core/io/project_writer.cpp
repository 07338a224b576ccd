#include "core/desert/earthwork_table.h"
#include "core/desert/milestone.h"
#include "core/desert/settings_table.h"
#include "core/io/project_file.h"
#include "core/io/project_layout.h"
#include "core/io/scenery_file.h"
#include "core/support/files.h"
#include "core/support/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace khamsin {
namespace {

/// Heights hardly compress, and trying would take most of a save's time. A layer that is painted here and there does.
bool isWorthDeflating(const Grid& grid) {
    constexpr int leastSamples = 1 << 20;
    constexpr int probes = 64; // Each way.
    if (grid.size().samples() < leastSamples)
        return false;
    int repeats = 0;
    for (int i = 0; i < probes * probes; ++i) {
        const float* pair = grid[i / probes * grid.height() / probes] + i % probes * (grid.width() - 1) / probes;
        repeats += pair[0] == pair[1] ? 1 : 0;
    }
    return repeats > 0.9 * probes * probes;
}

ZipEntry entryOf(const QString& name, const Grid& grid) {
    ZipEntry entry{name, {}, isWorthDeflating(grid)};
    for (int y = 0; y < grid.height(); ++y)
        entry.pieces.push_back(std::as_bytes(grid.row(y)));
    return entry;
}

QJsonObject sizeJson(GridSize size) {
    return {{"width", size.width}, {"height", size.height}};
}

/// What a desert and a snapshot both have, besides layers.
QJsonObject stateJson(const MapGeometry& map, const Settings& settings, const Clock& clock,
                      const Earthworks& earthworks) {
    QJsonObject json = sizeJson(map.size);
    json["cell_m"] = map.cell;
    json["step"] = qint64(clock.step);
    json["time_s"] = clock.seconds;
    json["sand_in_m3"] = clock.sandIn;
    json["sand_out_m3"] = clock.sandOut;
    json["settings"] = QJsonObject::fromVariantMap(settingsTable().valuesOf(settings));
    QJsonArray paths;
    for (const Earthwork& earthwork : earthworks)
        paths.append(jsonOf(earthwork));
    json["paths"] = paths;
    return json;
}

/// Adds to `entries` those of their layers that it does not hold yet.
QJsonArray listMilestones(const Desert& desert, std::vector<ZipEntry>& entries, SceneryWriter& scenery) {
    QJsonArray list;
    std::map<const Grid*, QString> names;
    for (const auto& milestone : desert.milestones) {
        QJsonObject layers;
        for (const auto& [layer, values] : milestone->layers) {
            QString& name = names[values.get()];
            if (name.isEmpty() && *values == desert.layer(layer)) {
                name = layerEntry(infoOf(layer).key);
            } else if (name.isEmpty()) {
                name = QString("snapshots/%1.r32").arg(names.size());
                entries.push_back(entryOf(name, *values));
            }
            layers[infoOf(layer).key] = name;
        }
        QJsonObject json = stateJson(milestone->map, milestone->settings, milestone->clock, milestone->earthworks);
        json["name"] = milestone->name;
        json["objects"] = scenery.add(milestone->props);
        json["layers"] = layers;
        json["picture"] = QString::fromLatin1(milestone->picture.toBase64());
        list.append(json);
    }
    return list;
}

} // namespace

void saveProject(const Desert& desert, const QString& path) {
    std::vector<ZipEntry> entries{{manifestName, {}}};
    QJsonArray layers;
    for (const LayerInfo& info : storedLayers()) {
        if (desert.layer(info.layer).empty())
            continue;
        layers.append(info.key);
        entries.push_back(entryOf(layerEntry(info.key), desert.layer(info.layer)));
    }
    QJsonObject carried;
    for (const auto& [name, grid] : desert.carried()) {
        const QString key = QString::fromStdString(name);
        carried[key] = sizeJson(grid.size());
        entries.push_back(entryOf(carriedEntry(key), grid));
    }

    QJsonObject manifest = stateJson(desert.map(), desert.settings(), desert.clock, desert.earthworks);
    manifest["format"] = formatName;
    manifest["version"] = formatVersion;
    manifest["seed"] = desert.seed();
    SceneryWriter scenery(entries);
    manifest["objects"] = scenery.add(desert.scenery.props);
    manifest["tracks"] = scenery.add(desert.scenery.tracks);
    manifest["scenery_time_s"] = desert.scenery.seconds;
    manifest["snapshots"] = listMilestones(desert, entries, scenery);
    manifest["layers"] = layers;
    manifest["carried"] = carried;
    QJsonArray exports;
    // So that a folder that holds a project and its exports can be moved.
    const auto relative = [&](const QString& file) { return QFileInfo(path).absoluteDir().relativeFilePath(file); };
    manifest["view"] = QJsonObject::fromVariantMap(withFiles(desert.view, relative));
    for (ParameterValues target : desert.exports) {
        target["path"] = relative(target["path"].toString());
        exports.append(QJsonObject::fromVariantMap(target));
    }
    manifest["exports"] = exports;
    const QByteArray text = QJsonDocument(manifest).toJson();
    if (std::uint64_t(text.size()) > largestManifest)
        throw writeError(path, Core::tr("its snapshots hold too many paths. Delete some of them."));
    entries.front().pieces = {std::as_bytes(std::span(text.data(), text.size()))};
    writeZip(path, entries);
}

} // namespace khamsin
