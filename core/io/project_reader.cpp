#include "core/desert/earthwork_table.h"
#include "core/desert/milestone.h"
#include "core/desert/settings_table.h"
#include "core/grid/parallel.h"
#include "core/io/export/target.h"
#include "core/io/project_file.h"
#include "core/io/project_layout.h"
#include "core/io/scenery_file.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "core/support/unknown_name.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <atomic>
#include <cmath>

namespace khamsin {
namespace {

constexpr int mostCarriedGrids = 32;

Layer layerNamed(const QString& key) {
    return findByKey(storedLayers(), key, Core::tr("layer")).layer;
}

class ProjectReader {
public:
    explicit ProjectReader(const QString& path) : path_(path), archive_(path), manifest_(readManifest()) {}

    Desert read() {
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
            checkEntry(layerEntry(infoOf(layerNamed(key)).key), size);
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
            unread_[&desert.edit(layerNamed(key))] = layerEntry(key);
        for (const auto& entry : manifest_["exports"].toArray()) {
            ExportTarget target = exportTable().with(entry.toObject().toVariantMap());
            target.path = absolute(target.path);
            rememberExport(desert.exports, target);
        }
        desert.view = withFiles(manifest_["view"].toObject().toVariantMap(),
                                [this](const QString& file) { return absolute(file); });
        for (const QString& key : carried.keys()) {
            Grid& grid = desert.carry()[key.toStdString()] = Grid(sizeIn(carried[key].toObject()));
            unread_[&grid] = carriedEntry(key);
        }
        readGrids();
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

    Milestones readMilestones(SceneryReader& scenery) {
        Milestones milestones;
        std::map<QString, std::shared_ptr<Grid>> grids;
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
                if (!grids.contains(which)) {
                    grids[which] = std::make_shared<Grid>(milestone.map.size);
                    unread_[grids[which].get()] = which;
                }
                if (grids[which]->size() != milestone.map.size)
                    throw invalid("snapshots");
                milestone.layers[layerNamed(key)] = grids[which];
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

    void readGrids() const {
        const std::vector<std::pair<Grid*, QString>> grids(unread_.begin(), unread_.end());
        std::atomic<std::size_t> next = 0;
        parallelFor(threadCount(), [&](int) {
            const ZipReader own = archive_;
            for (std::size_t i = next++; i < grids.size(); i = next++)
                readGrid(own, grids[i].second, *grids[i].first);
        });
    }

    void readGrid(const ZipReader& archive, const QString& name, Grid& grid) const {
        std::vector<std::span<std::byte>> rows(grid.height());
        for (int y = 0; y < grid.height(); ++y)
            rows[y] = std::as_writable_bytes(grid.row(y));
        archive.read(name, rows);
        if (!std::isfinite(sumOf(grid)))
            throw readError(path_, Core::tr("%1 holds values that are not numbers.").arg(name));
    }

    QString path_;
    ZipReader archive_;
    QJsonObject manifest_;
    std::map<Grid*, QString> unread_; ///< The entry that each is to be filled from.
};

} // namespace

Desert loadProject(const QString& path) {
    try {
        return ProjectReader(path).read();
    } catch (const UsageError& error) {
        // The fault is the file's, not the user's.
        throw readError(path, messageOf(error));
    }
}

} // namespace khamsin
