#include "core/io/export/engine_folder.h"

#include "core/desert/earthwork_table.h"
#include "core/grid/per_sample.h"
#include "core/grid/region.h"
#include "core/grid/resample.h"
#include "core/io/export/formats.h"
#include "core/io/export/object_list.h"
#include "core/io/export/path_points.h"
#include "core/support/staged_folder.h"
#include "core/surface/materials.h"
#include "core/surface/readable_layers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <atomic>

namespace khamsin {
namespace {

/// Rounds shares that add up to 1 to 8-bit levels that add up to 255.
void roundTogether(Channels& shares) {
    forEachRow(shares.front().size(), [&](int y) {
        std::vector<float> owed(shares.front().width());
        for (Grid& share : shares) {
            float* row = share[y];
            for (std::size_t x = 0; x < owed.size(); ++x) {
                const float wanted = 255 * row[x] + owed[x];
                const auto level = float(int(wanted + 1.5F) - 1);
                owed[x] = wanted - level;
                row[x] = level / 255;
            }
        }
    });
}

/// Removes what the last export here wrote and this one has not, or an importer would take old tiles for new ones.
void removeStaleFiles(const QDir& folder, const QJsonObject& lastSettings, const QStringList& written) {
    const QJsonArray listed = lastSettings["files"].toArray();
    static const QStringList ours{"*.png",     "height*.raw", "height*.exr",  "terrain.glb",
                                  "scene.pov", "paths.json",  "objects.json", "objects.glb"};
    for (const QString& name : folder.entryList(ours, QDir::Files))
        if (listed.contains(name) && !written.contains(name))
            QFile::remove(folder.filePath(name));
}

class FolderWriter {
public:
    FolderWriter(const Desert& desert, const ExportTarget& target, const Layout& layout)
        : desert_(desert), target_(target), layout_(layout), engine_(engineOf(target.engine)), folder_(target.path),
          survey_(desert, sampled(layout.ground), engine_.green, target.tracks == TrackExport::Bake),
          levels_(levelsFor(rangeOf(survey_.height()), target)) {}

    ValueRange write(const std::vector<Course>& courses, const Viewpoint& view, const Progress& progress) {
        const bool scene = target_.engine == EngineKind::PovRay;
        addHeights();
        addPicture("colour");
        if (scene)
            add("scene.pov", [&](QIODevice& file) { file.write(povRayScene(desert_, levels_, view)); });
        if (target_.engine == EngineKind::Blender)
            add("terrain.glb", [&](QIODevice& file) {
                writeGlb(file, meshOf(desert_, survey_.size, target_.triangles, survey_.baked));
            });
        if (!scene) {
            addPicture("normals");
            finishJobs(progress, 0.5);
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
        finishJobs(progress, 1);
        commit();
        return levels_;
    }

private:
    /// Without the row and column that a wrapping map repeats.
    GridSize sampled(GridSize edgeToEdge) const {
        const int repeated = desert_.map().edges == Edges::Wrap ? 1 : 0;
        return {edgeToEdge.width - repeated, edgeToEdge.height - repeated};
    }

    void add(const QString& name, const std::function<void(QIODevice&)>& contents) {
        jobs_.emplace_back([=, this] { folder_.write(name, contents); });
    }

    void finishJobs(const Progress& progress, double done) {
        checkIn(progress, done - 0.4);
        // Each file is compressed on one thread, so they are taken in turn rather than shared out in advance.
        std::atomic<std::size_t> next = 0;
        parallelFor(threadCount(), [&](int) {
            for (std::size_t job = next++; job < jobs_.size(); job = next++)
                std::exchange(jobs_[job], {})();
        });
        jobs_.clear();
        checkIn(progress, done);
    }

    /// Calls `work` with the end of each tile's name, and its part of `whole`.
    void forEachTile(Channels whole, const std::function<void(const QString&, Channels)>& work) const {
        const GridSize tiles = layout_.tiles;
        if (tiles.samples() == 1 && whole.front().size() == layout_.tile) {
            work({}, std::move(whole));
            return;
        }
        for (int y = 0; y < tiles.height; ++y) {
            for (int x = 0; x < tiles.width; ++x) {
                Channels part;
                for (const Grid& channel : whole)
                    part.push_back(cutOut(channel,
                                          {x * (layout_.tile.width - layout_.shared),
                                           y * (layout_.tile.height - layout_.shared), layout_.tile},
                                          survey_.map.edges));
                work(tiles.samples() == 1
                         ? QString()
                         : QString("_x%1_y%2").arg(x).arg(engine_.southRowFirst ? tiles.height - 1 - y : y),
                     std::move(part));
            }
        }
    }

    void addRaster(const QString& name, Channels channels, ValueRange range, int bits) {
        const auto raster =
            std::make_shared<OutputRaster>(OutputRaster{std::move(channels), range, layout_.spacing, bits});
        add(name, [raster, write = formatOf(name).writeRaster](QIODevice& file) { write(file, *raster); });
    }

    void addHeights() {
        forEachTile(findReadableLayer("height").read(survey_), [&](const QString& tile, Channels heights) {
            Grid& grid = heights.front();
            for (int y = 0; engine_.southRowFirst && y < grid.height() / 2; ++y)
                std::ranges::swap_ranges(grid.row(y), grid.row(grid.height() - 1 - y));
            addRaster("height" + tile + '.' + engine_.heightSuffix, std::move(heights), levels_, 16);
        });
    }

    void addPicture(const QString& key) {
        const ReadableLayer& layer = findReadableLayer(key);
        forEachTile(layer.read(survey_), [&](const QString& tile, Channels part) {
            addRaster(key + tile + ".png", std::move(part), layer.range.value_or(ValueRange{0, 1}),
                      layer.stored ? 16 : 8);
        });
    }

    void addWeights() {
        forEachTile(survey_.weights(), [&](const QString& tile, Channels weights) {
            if (engine_.splatIsAPowerOfTwo)
                for (Grid& weight : weights)
                    weight = resample(weight, {weight.width() - 1, weight.height() - 1}, Edges::Open);
            roundTogether(weights);
            const std::size_t each = engine_.weights == Engine::Weights::Splat ? 4 : 1;
            while (weights.size() % each != 0)
                weights.emplace_back(weights.front().size());
            for (std::size_t first = 0; first < weights.size(); first += each) {
                Channels picture;
                std::ranges::move(std::span(weights).subspan(first, each), std::back_inserter(picture));
                const QString name =
                    each == 1 ? "weight-" + materials()[first].key : "splat-" + QString::number(first / each);
                addRaster(name + tile + ".png", std::move(picture), {0, 1}, 8);
            }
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
        add("paths.json", [json](QIODevice& file) { file.write(QJsonDocument(json).toJson(QJsonDocument::Compact)); });
    }

    void addObjects() {
        const Props& props = desert_.scenery.props;
        if (props.empty())
            return;
        const QJsonObject json{
            {"axes", engine_.axes()},
            {"objects",
             listOfObjects(props, {survey_.map, desert_.layer(Layer::Bedrock), desert_.layer(Layer::Sand)}, engine_)}};
        add("objects.json",
            [json](QIODevice& file) { file.write(QJsonDocument(json).toJson(QJsonDocument::Compact)); });
        add("objects.glb", [&](QIODevice& file) { writeGlb(file, {{}, {}, {}, props}); });
    }

    /// Those that are small, and are never cut into tiles.
    void addTextures() {
        Survey coarse(desert_, coarserSize(survey_.map.size, WindField::coarseness, survey_.map.edges), engine_.green);
        addRaster("flow.png", findReadableLayer("flow").read(coarse), {0, 1}, 8);
        addRaster("air.png", findReadableLayer("air").read(coarse), {0, 1}, 16);
        const ReadableLayer& ripples = findReadableLayer("ripples");
        Survey swatch(desert_, ripples.tile.value_or(GridSize()), engine_.green);
        addRaster("ripples.png", ripples.read(swatch), {0, 1}, 8);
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
        const QByteArray text = QJsonDocument(settings()).toJson();
        folder_.write(importSettingsName, [&](QIODevice& file) { file.write(text); });
        const QStringList written = folder_.names();
        folder_.commit();
        removeStaleFiles(folder, lastSettings, written);
    }

    const Desert& desert_;
    const ExportTarget& target_;
    const Layout& layout_;
    const Engine& engine_;
    StagedFolder folder_;
    Survey survey_;
    ValueRange levels_;
    std::vector<std::function<void()>> jobs_;
};

} // namespace

ValueRange writeEngineFolder(const Desert& desert, const std::vector<Course>& courses, const ExportTarget& target,
                             const Layout& layout, const Viewpoint& view, const Progress& progress) {
    return FolderWriter(desert, target, layout).write(courses, view, progress);
}

} // namespace khamsin
