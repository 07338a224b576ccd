#include "core/io/export/engine_folder.h"

#include "core/desert/earthwork_table.h"
#include "core/grid/resample.h"
#include "core/io/export/formats.h"
#include "core/io/export/object_list.h"
#include "core/io/export/path_points.h"
#include "core/io/export/weight_maps.h"
#include "core/support/error.h"
#include "core/support/staged_folder.h"
#include "core/support/text.h"
#include "core/surface/materials.h"
#include "core/surface/readable_layers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace khamsin {
namespace {

/// Removes what the last export here wrote and this one has not, or an importer would take old tiles for new ones.
void removeStaleFiles(const QDir& folder, const QJsonObject& lastSettings, const QStringList& written) {
    const QJsonArray listed = lastSettings["files"].toArray();
    static const QStringList ours{"*.png",     "height*.raw", "height*.exr",  "terrain.glb",
                                  "scene.pov", "paths.json",  "objects.json", "objects.glb"};
    for (const QString& name : folder.entryList(ours, QDir::Files))
        if (listed.contains(name) && !written.contains(name))
            QFile::remove(folder.filePath(name));
}

/// Throws Error if a file would be replaced that the last export here did not write.
void protectOtherFiles(const QDir& folder, const QJsonObject& lastSettings, const QStringList& written) {
    const QJsonArray listed = lastSettings["files"].toArray();
    for (const QString& name : written)
        if (folder.exists(name) && (name == importSettingsName ? listed.isEmpty() : !listed.contains(name)))
            throw Error(Core::tr("%1 is not from an export, and would be replaced. Move it, or choose another folder.")
                            .arg(QDir::toNativeSeparators(folder.filePath(name))));
}

class FolderWriter {
public:
    FolderWriter(const Desert& desert, const ExportTarget& target, const Layout& layout, const Progress& progress)
        : desert_(desert), target_(target), layout_(layout), engine_(engineOf(target.engine)), folder_(target.path),
          progress_(progress), survey_(desert, sampled(layout.ground), engine_.green,
                                       target.tracks == TrackExport::Bake, within(progress, 0, 1 / surveyShare)),
          levels_(levelsFor(rangeOf(survey_.height()), target)) {}

    ValueRange write(const std::vector<Course>& courses, const Viewpoint& view) {
        const bool scene = target_.engine == EngineKind::PovRay;
        addHeights();
        addPicture("colour");
        if (scene)
            addText("scene.pov", povRayScene(desert_, levels_, view));
        if (target_.engine == EngineKind::Blender)
            addMesh();
        if (!scene) {
            addPicture("normals");
            addWeights();
            addPicture("occlusion");
            for (const LayerInfo& info : storedLayers())
                if (!info.inMetres() && !desert_.layer(info.layer).empty())
                    addPicture(info.key);
            addPaths(courses);
            addObjects();
            if (target_.tracks == TrackExport::Mask)
                addPicture("tracks");
            addTextures();
        }
        runJobs();
        commit();
        return levels_;
    }

private:
    using TileWork = std::function<void(const QString& ending, const RowSource& tile, const Progress&)>;

    static constexpr double surveyShare = 0.15; // Of the progress.

    /// Without the row and column that a wrapping map repeats.
    GridSize sampled(GridSize edgeToEdge) const {
        const int repeated = desert_.map().edges == Edges::Wrap ? 1 : 0;
        return {edgeToEdge.width - repeated, edgeToEdge.height - repeated};
    }

    /// One at a time, so that only one picture takes memory. Each uses all the threads.
    void runJobs() const {
        const Progress writing = [&](double done) { return progress_(std::lerp(surveyShare, 1.0, done)); };
        for (std::size_t i = 0; i < jobs_.size(); ++i)
            jobs_[i](within(writing, double(i), double(jobs_.size())));
        checkIn(progress_, 1);
    }

    QString endingOf(int x, int y) const {
        const GridSize tiles = layout_.tiles;
        return tiles.samples() == 1 ? QString()
                                    : QString("_x%1_y%2").arg(x).arg(engine_.southRowFirst ? tiles.height - 1 - y : y);
    }

    void forEachTile(const RowSource& whole, const Progress& progress, const TileWork& work) const {
        const GridSize tiles = layout_.tiles;
        const GridSize tile = layout_.tile;
        const Edges edges = survey_.map.edges;
        for (int y = 0; y < tiles.height; ++y) {
            const RowSource strip = whole.between(y * (tile.height - layout_.shared), tile.height, edges);
            if (tiles.width == 1) {
                work(endingOf(0, y), strip.widenedTo(tile.width, edges), within(progress, y, tiles.height));
                continue;
            }
            // Or every tile would work out whole rows.
            const Channels kept = strip.whole();
            for (int x = 0; x < tiles.width; ++x)
                work(endingOf(x, y), rowsOf(kept, {x * (tile.width - layout_.shared), 0, tile}, edges),
                     within(progress, y * tiles.width + x, tiles.samples()));
        }
    }

    void writeRaster(const QString& name, const RowSource& source, ValueRange range, int bits,
                     const Progress& progress) const {
        folder_.write(name, [&](QIODevice& file) {
            formatOf(name).writeRaster(file, {source, range, layout_.spacing, bits, progress});
        });
    }

    void addText(const QString& name, const QByteArray& text) {
        folder_.write(name, [&](QIODevice& file) { file.write(text); });
    }

    void addTiles(const std::function<RowSource(Survey&)>& read, const TileWork& work) {
        jobs_.emplace_back([=, this](const Progress& progress) { forEachTile(read(survey_), progress, work); });
    }

    void addHeights() {
        addTiles(findReadableLayer("height").read,
                 [this](const QString& ending, const RowSource& tile, const Progress& progress) {
                     writeRaster("height" + ending + '.' + engine_.heightSuffix,
                                 engine_.southRowFirst ? tile.upsideDown() : tile, levels_, 16, progress);
                 });
    }

    void addPicture(const QString& key) {
        const ReadableLayer& layer = findReadableLayer(key);
        addTiles(layer.read, [this, &layer](const QString& ending, const RowSource& tile, const Progress& progress) {
            writeRaster(layer.key + ending + ".png", tile, layer.range.value_or(ValueRange{0, 1}),
                        layer.stored ? 16 : 8, progress);
        });
    }

    void addWeights() {
        addTiles(weighMaterials, [this](const QString& ending, RowSource shares, const Progress& progress) {
            if (engine_.splatIsAPowerOfTwo) {
                Channels grids = shares.whole();
                for (Grid& grid : grids)
                    grid = resample(grid, {grid.width() - 1, grid.height() - 1}, Edges::Open);
                shares = keptRows(std::move(grids));
            }
            const bool splats = engine_.weights == Engine::Weights::Splat;
            const std::vector<RowSource> maps = weightMapsOf(shares, splats ? 4 : 1, within(progress, 0, 2));
            const Progress writing = within(progress, 1, 2);
            for (std::size_t i = 0; i < maps.size(); ++i) {
                const QString name = splats ? "splat-" + QString::number(i) : "weight-" + materials()[i].key;
                writeRaster(name + ending + ".png", maps[i], {0, 1}, 8,
                            within(writing, double(i), double(maps.size())));
            }
        });
    }

    void addMesh() {
        jobs_.emplace_back([this](const Progress& progress) {
            folder_.write("terrain.glb", [&](QIODevice& file) {
                writeGlb(file, meshOf(desert_, survey_.size, target_.triangles, survey_.baked, progress));
            });
        });
    }

    void addPaths(const std::vector<Course>& courses) {
        if (courses.empty())
            return;
        for (const EarthworkType& type : earthworkTypes())
            if (std::ranges::count(desert_.earthworks, type.kind, &Earthwork::kind) > 0)
                addPicture(maskKeyOf(type.kind));
        const QJsonObject json{{"axes", engine_.axes()},
                               {"paths", listOfPaths(courses, [this](Point place, double height) {
                                    return engine_.positionOf(place, height, survey_.map);
                                })}};
        addText("paths.json", QJsonDocument(json).toJson(QJsonDocument::Compact));
    }

    void addObjects() {
        const Props& props = desert_.scenery.props;
        if (props.empty())
            return;
        const QJsonObject json{
            {"axes", engine_.axes()},
            {"objects",
             listOfObjects(props, {survey_.map, desert_.layer(Layer::Bedrock), desert_.layer(Layer::Sand)}, engine_)}};
        addText("objects.json", QJsonDocument(json).toJson(QJsonDocument::Compact));
        folder_.write("objects.glb", [&](QIODevice& file) { writeGlb(file, {{}, {}, {}, props}); });
    }

    /// Those that are small, and are never cut into tiles.
    void addTextures() {
        jobs_.emplace_back([this](const Progress& progress) {
            Survey coarse(desert_, coarserSize(survey_.map.size, WindField::coarseness, survey_.map.edges),
                          engine_.green);
            writeRaster("flow.png", findReadableLayer("flow").read(coarse), {0, 1}, 8, within(progress, 0, 3));
            writeRaster("air.png", findReadableLayer("air").read(coarse), {0, 1}, 16, within(progress, 1, 3));
            const ReadableLayer& ripples = findReadableLayer("ripples");
            Survey swatch(desert_, ripples.tile.value_or(GridSize()), engine_.green);
            writeRaster("ripples.png", ripples.read(swatch), {0, 1}, 8, within(progress, 2, 3));
        });
    }

    QJsonObject settings() const {
        QJsonObject json{{"engine", exportTable().valuesOf(target_)["engine"].toString()},
                         {"width", layout_.tile.width},
                         {"height", layout_.tile.height},
                         {"cell_m", layout_.spacing.east},
                         {"cell_south_m", layout_.spacing.south},
                         {"ground_east_m", survey_.map.widthMetres()},
                         {"ground_south_m", survey_.map.heightMetres()},
                         {"min_m", levels_.min},
                         {"max_m", levels_.max},
                         {"first_row", engine_.southRowFirst ? "south" : "north"},
                         {"green", engine_.green == Green::Up ? "up" : "down"},
                         {"tiles_east", layout_.tiles.width},
                         {"tiles_south", layout_.tiles.height},
                         {"tile_step_east_m", (layout_.tile.width - layout_.shared) * layout_.spacing.east},
                         {"tile_step_south_m", (layout_.tile.height - layout_.shared) * layout_.spacing.south},
                         {"files", QJsonArray::fromStringList(folder_.names())}};
        if (const std::optional<double> level = desert_.settings().water.level)
            json["water_level_m"] = *level;
        for (const LayerInfo& info : storedLayers())
            if (!info.inMetres() && !desert_.layer(info.layer).empty())
                json[info.key + "_range"] = QJsonArray{info.limits.min, info.limits.max};
        for (const ImportNumber& number : engine_.numbers(layout_, levels_))
            json[number.key] = number.value;
        return json;
    }

    void commit() {
        const QDir folder(target_.path);
        QFile last(folder.filePath(importSettingsName));
        const QJsonObject lastSettings = QFileInfo(last).isFile() && last.open(QIODevice::ReadOnly)
                                             ? QJsonDocument::fromJson(last.readAll()).object()
                                             : QJsonObject();
        last.close();
        addText(importSettingsName, QJsonDocument(settings()).toJson());
        const QStringList written = folder_.names();
        protectOtherFiles(folder, lastSettings, written);
        folder_.commit();
        removeStaleFiles(folder, lastSettings, written);
    }

    const Desert& desert_;
    const ExportTarget& target_;
    const Layout& layout_;
    const Engine& engine_;
    StagedFolder folder_;
    const Progress& progress_;
    Survey survey_;
    ValueRange levels_;
    std::vector<std::function<void(const Progress&)>> jobs_;
};

} // namespace

ValueRange writeEngineFolder(const Desert& desert, const std::vector<Course>& courses, const ExportTarget& target,
                             const Layout& layout, const Viewpoint& view, const Progress& progress) {
    return FolderWriter(desert, target, layout, progress).write(courses, view);
}

} // namespace khamsin
