#include "core/io/project_file.h"

#include "core/desert/earthwork_table.h"
#include "core/desert/milestone.h"
#include "core/desert/settings_table.h"
#include "core/io/export/target.h"
#include "core/io/scenery_file.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "core/support/unknown_name.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace khamsin {
namespace {

constexpr int formatVersion = 4;
constexpr const char* formatName = "khamsin-project";
constexpr const char* manifestName = "project.json";
constexpr std::uint64_t largestManifest = 64 << 20;
constexpr int mostCarriedGrids = 32;

QString layerEntry(const QString& key) {
    return "layers/" + key + ".r32";
}

QString carriedEntry(const QString& key) {
    return "carried/" + key + ".r32";
}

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

/// `view`, with `change` made to the path of each file that it names.
QVariantMap withFiles(QVariantMap view, const std::function<QString(const QString&)>& change) {
    for (auto entry = view.begin(); entry != view.end(); ++entry)
        if (entry.key().endsWith(".file") && !entry->toString().isEmpty() && !isNone(entry->toString()))
            *entry = change(entry->toString());
    return view;
}

class ProjectReader {
public:
    explicit ProjectReader(const QString& path) : path_(path), archive_(path), manifest_(readManifest()) {}

    Desert read() const {
        const GridSize size{int(number(manifest_, "width", 1e9)), int(number(manifest_, "height", 1e9))};
        checkMap({size});
        const QStringList layers = manifest_["layers"].toVariant().toStringList();
        if (!layers.contains("bedrock") || !layers.contains("sand") || layers.size() > qsizetype(layerCount))
            throw invalid("layers");
        const QJsonObject carried = manifest_["carried"].toObject();
        if (carried.size() > mostCarriedGrids)
            throw invalid("carried");
        // All of them first, so that no memory is taken for a file that is going to be refused.
        for (const QString& key : layers)
            checkEntry(layerEntry(findByKey(storedLayers(), key, Core::tr("layer")).key), size);
        for (const QString& key : carried.keys())
            checkEntry(carriedEntry(key), sizeIn(carried[key].toObject()));
        const Milestone state = readState(manifest_);

        Desert desert(size, state.map.cell, seedParameter().checked(number(manifest_, "seed")).toInt());
        desert.setSettings(state.settings);
        desert.clock = state.clock;
        desert.earthworks = state.earthworks;
        SceneryReader scenery(archive_);
        desert.scenery = {scenery.props(manifest_["objects"].toString()),
                          scenery.tracks(manifest_["tracks"].toString()),
                          manifest_.contains("scenery_time_s") ? number(manifest_, "scenery_time_s") : 0};
        desert.milestones = readMilestones(scenery);
        for (const QString& key : layers)
            desert.replace(findByKey(storedLayers(), key, Core::tr("layer")).layer, readGrid(layerEntry(key), size));
        for (const auto& entry : manifest_["exports"].toArray()) {
            ExportTarget target = exportTable().with(entry.toObject().toVariantMap());
            target.path = absolute(target.path);
            rememberExport(desert.exports, target);
        }
        desert.view = withFiles(manifest_["view"].toObject().toVariantMap(),
                                [this](const QString& file) { return absolute(file); });
        for (const QString& key : carried.keys())
            desert.carry()[key.toStdString()] = readGrid(carriedEntry(key), sizeIn(carried[key].toObject()));
        return desert;
    }

private:
    /// What stateJson() wrote.
    Milestone readState(const QJsonObject& json) const {
        if (!json["settings"].isObject())
            throw invalid("settings");
        const Settings settings = settingsTable().with(json["settings"].toObject().toVariantMap());
        Milestone state{{},
                        {},
                        {sizeIn(json), number(json, "cell_m"), settings.map.edges},
                        settings,
                        {std::int64_t(number(json, "step", 0x1p53)), number(json, "time_s")},
                        {}};
        checkMap(state.map);
        if (json.contains("sand_in_m3")) {
            state.clock.sandIn = number(json, "sand_in_m3");
            state.clock.sandOut = number(json, "sand_out_m3");
        }
        for (const auto& path : listIn(json, "paths", Earthwork::most))
            state.earthworks.push_back(earthworkFrom(path.toObject()));
        return state;
    }

    Milestones readMilestones(SceneryReader& scenery) const {
        Milestones milestones;
        std::map<QString, std::shared_ptr<const Grid>> grids;
        for (const auto& entry : listIn(manifest_, "snapshots", Milestone::most)) {
            const QJsonObject json = entry.toObject();
            Milestone milestone = readState(json);
            milestone.props = scenery.props(json["objects"].toString());
            milestone.name = json["name"].toString();
            milestone.picture = QByteArray::fromBase64(json["picture"].toString().toLatin1());
            const QJsonObject layers = json["layers"].toObject();
            if (!layers.contains("bedrock") || !layers.contains("sand"))
                throw invalid("snapshots");
            for (const QString& key : layers.keys()) {
                const QString which = layers[key].toString();
                checkEntry(which, milestone.map.size);
                if (!grids.contains(which))
                    grids[which] = std::make_shared<Grid>(readGrid(which, milestone.map.size));
                if (grids[which]->size() != milestone.map.size)
                    throw invalid("snapshots");
                milestone.layers[findByKey(storedLayers(), key, Core::tr("layer")).layer] = grids[which];
            }
            milestones.push_back(std::make_shared<Milestone>(std::move(milestone)));
        }
        return milestones;
    }

    /// Empty if the key is left out, as it is in earlier versions.
    QJsonArray listIn(const QJsonObject& json, const QString& key, std::size_t most) const {
        if (json.contains(key) && (!json[key].isArray() || std::size_t(json[key].toArray().size()) > most))
            throw invalid(key);
        return json[key].toArray();
    }

    QString absolute(const QString& file) const {
        return QDir::cleanPath(QFileInfo(path_).absoluteDir().absoluteFilePath(file));
    }

    Error invalid(const QString& key) const {
        return readError(path_, Core::tr("\"%1\" is missing or wrong in %2.").arg(key, manifestName));
    }

    QJsonObject readManifest() const {
        QByteArray text(qsizetype(std::min(archive_.sizeOf(manifestName), largestManifest)), 0);
        archive_.read(manifestName, {std::as_writable_bytes(std::span(text.data(), text.size()))});
        QJsonParseError problem;
        QJsonObject manifest = QJsonDocument::fromJson(text, &problem).object();
        if (problem.error != QJsonParseError::NoError)
            throw readError(path_, Core::tr("%1 is damaged (%2).").arg(manifestName, problem.errorString()));
        if (manifest["format"] != formatName)
            throw invalid("format");
        if (const double version = number(manifest, "version"); version > formatVersion)
            throw readError(path_, Core::tr("it was saved by a newer Khamsin, in format %1; this one reads up to %2.")
                                       .arg(version)
                                       .arg(formatVersion));
        return manifest;
    }

    double number(const QJsonObject& object, const QString& key,
                  double max = std::numeric_limits<double>::max()) const {
        const double value = object[key].toDouble(-1);
        if (value < 0 || value > max)
            throw invalid(key);
        return value;
    }

    GridSize sizeIn(const QJsonObject& object) const {
        return {int(number(object, "width", MapGeometry::maxSamples)),
                int(number(object, "height", MapGeometry::maxSamples))};
    }

    void checkEntry(const QString& name, GridSize size) const {
        if (archive_.sizeOf(name) != std::uint64_t(size.width) * size.height * sizeof(float))
            throw readError(path_,
                            Core::tr("%1 does not hold %2x%3 samples.").arg(name).arg(size.width).arg(size.height));
    }

    Grid readGrid(const QString& name, GridSize size) const {
        Grid grid(size);
        std::vector<std::span<std::byte>> rows(grid.height());
        for (int y = 0; y < grid.height(); ++y)
            rows[y] = std::as_writable_bytes(grid.row(y));
        archive_.read(name, rows);
        if (!std::isfinite(sumOf(grid)))
            throw readError(path_, Core::tr("%1 holds values that are not numbers.").arg(name));
        return grid;
    }

    QString path_;
    ZipReader archive_;
    QJsonObject manifest_;
};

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

Desert loadProject(const QString& path) {
    try {
        return ProjectReader(path).read();
    } catch (const UsageError& error) {
        // The fault is the file's, not the user's.
        throw readError(path, messageOf(error));
    }
}

} // namespace khamsin
