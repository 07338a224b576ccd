// Exported files and folders, as other people's programs read them.
#include "core/io/export/export.h"
#include "core/io/export/layout.h"
#include "tests/support/checks.h"
#include "tests/support/outside_readers.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QtEndian>

#include <numeric>
#include <set>

using namespace khamsin;
using namespace khamsin::test;

namespace {

Grid levelsInRaw(const QString& path, int width) {
    const QByteArray bytes = contentsOf(path);
    return gridOf({width, int(bytes.size() / 2 / width)},
                  [&](int x, int y) { return qFromLittleEndian<quint16>(bytes.data() + 2L * (y * width + x)); });
}

/// By way of POV-Ray, since Debian's GDAL reads no EXR: the red channel, which it rounds to half floats.
Grid redInExr(const QDir& folder, const QString& name, GridSize size) {
    writeFile(folder.filePath("read.pov"), QString(R"(#version 3.7; global_settings { assumed_gamma 1 }
        #declare picture = function { pigment { image_map { exr "%1" } } }
        #fopen values "values.txt" write
        #for (row, 0, %3 - 1) #for (column, 0, %2 - 1)
            #write (values, str(picture((column + 0.5) / %2, 1 - (row + 0.5) / %3, 0).red, 0, 5), " ")
        #end #end
        #fclose values)")
                                               .arg(name)
                                               .arg(size.width)
                                               .arg(size.height)
                                               .toUtf8());
    runProgram("povray", {"read.pov", "-D", "-F", "+W1", "+H1"}, folder.path());
    const QByteArrayList values = contentsOf(folder.filePath("values.txt")).split(' ');
    return gridOf(size, [&](int x, int y) { return values.value(y * size.width + x).toDouble(); });
}

} // namespace

class ExportFilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> temporary_;
    QDir folder_;
    const Desert desert_ = lopsidedDesert();

    QString exported(const QString& name, ExportTarget target = {}) const {
        target.path = folder_.filePath(name);
        exportDesert(desert_, target);
        return target.path;
    }

    QJsonObject exportFor(const Desert& desert, const ParameterValues& values, const Viewpoint& view = {}) const {
        exportDesert(desert, exportTable().with(with(values, {{"path", folder_.path()}})), view);
        return QJsonDocument::fromJson(contentsOf(folder_.filePath("import-settings.json"))).object();
    }

    /// In metres and north row first, by the numbers that go into the engine.
    Grid heightsIn(const QJsonObject& settings, const QString& tile = {}) const {
        const GridSize size{settings["width"].toInt(), settings["height"].toInt()};
        const auto number = [&](const char* key) { return settings[key].toDouble(); };
        if (settings["engine"] == "unreal") {
            const Grid levels = readWithGdal(folder_.filePath("height" + tile + ".png"))[0];
            return gridOf(size, [&](int x, int y) {
                return (number("location_z") + (levels[y][x] - 32768) * number("scale_z") / 128) / 100;
            });
        }
        if (settings["engine"] == "unity") {
            const Grid levels = levelsInRaw(folder_.filePath("height" + tile + ".raw"), size.width);
            return gridOf(size, [&](int x, int y) {
                return number("position_y") + levels[size.height - 1 - y][x] / 65535 * number("terrain_size_y");
            });
        }
        return redInExr(folder_, "height" + tile + ".exr", size);
    }

    static double errorOf(const Grid& heights, const Desert& desert, const QJsonObject& settings, Point corner = {}) {
        const Grid truth = desert.height();
        return largestOf(gridOf(heights.size(), [&](int x, int y) {
            const Point at = desert.map().clamped(
                corner + Point{x * settings["cell_m"].toDouble(), y * settings["cell_south_m"].toDouble()});
            return heights[y][x] - valueAt(truth, desert.map(), at.east, at.south);
        }));
    }

private Q_SLOTS:
    void init() {
        temporary_.emplace();
        folder_.setPath(temporary_->filePath("désert à moi"));
        QVERIFY(folder_.mkpath("."));
    }

    void eachFormatHoldsTheHeightsNorthRowFirst() {
        const Grid height = desert_.height();
        const ValueRange range = rangeOf(height);
        const Grid levels = gridOf(height.size(), [&](int x, int y) {
            return (double(height[y][x]) - range.min) / (range.max - range.min) * 65535;
        });
        QCOMPARE(contentsOf(exported("a.r32")), rawBytes(height));
        QVERIFY(largestDifference(levelsInRaw(exported("a.r16"), 151), levels) < 0.51);
        QCOMPARE(contentsOf(exported("a.raw")), contentsOf(folder_.filePath("a.r16")));
        QVERIFY(largestDifference(readWithGdal(exported("a.PNG"))[0], levels) < 0.51);
        QCOMPARE(QImage(folder_.filePath("a.PNG")).text("max").toFloat(), range.max);
        QVERIFY(!contentsOf(folder_.filePath("a.PNG")).contains("gAMA"));
        QVERIFY(readWithGdal(exported("a.tif"))[0] == height);
        QCOMPARE(gdalInfo(folder_.filePath("a.tif"))["geoTransform"].toArray(), (QJsonArray{-1, 2, 0, 1, 0, -2}));
        exported("a.exr");
        QVERIFY(largestDifference(redInExr(folder_, "a.exr", height.size()), height) < 0.02);
        QCOMPARE(contentsOf(folder_.filePath("a.exr")).count(rawBytes(height).mid(22L * 4 * 151, 4L * 151)), 3);
    }

    void sharesKeepTheirScaleAndChannelsTheirOrder() {
        QCOMPARE(meanOf(readWithGdal(exported("mask.png", {.layer = "mask"}))[0]), 65535);
        QCOMPARE(largestOf(readWithGdal(exported("flat.png", {.layer = "moving-sand"}))[0]), 0);
        const Channels floats = readWithGdal(exported("air.tif", {.layer = "air"}));
        const Channels levels = readWithGdal(exported("air.png", {.layer = "air"}));
        QCOMPARE(levels.size(), 4);
        VERIFY_NEAR(floats[0][80][10], 0.75, 0.05);
        for (std::size_t i = 0; i < 4; ++i)
            VERIFY_NEAR(levels[i][80][10], 65535 * floats[i][80][10], 0.51);
    }

    void aMeshLiesOnTheGroundFacesUpAndKeepsToItsBudget() {
        const Grid height = desert_.height();
        for (const auto& [name, budget] :
             {std::pair{"a.glb", 3000}, {"a.gltf", 100}, {"a.obj", 3000}, {"whole.glb", 500000}}) {
            const ReadMesh mesh = readWithAssimp(exported(name, {.triangles = budget}));
            VERIFY_BETWEEN(double(mesh.triangles.size()), 0.9 * std::min(budget, 27000), std::min(budget, 27000));
            double area = 0;
            double worst = 0;
            for (const std::array<int, 3>& corners : mesh.triangles) {
                const auto at = [&](int corner, int axis) { return mesh.positions.at(corners.at(corner)).at(axis); };
                const auto middle = [&](int axis) { return (at(0, axis) + at(1, axis) + at(2, axis)) / 3; };
                const double upward =
                    (at(1, 2) - at(0, 2)) * (at(2, 0) - at(0, 0)) - (at(1, 0) - at(0, 0)) * (at(2, 2) - at(0, 2));
                QVERIFY(upward > 0);
                area += upward / 2;
                worst = std::max(worst, std::abs(middle(1) - valueAt(height, desert_.map(), middle(0), middle(2))));
            }
            VERIFY_NEAR(area / (300 * 180), 1, 0.002);
            VERIFY_BETWEEN(worst, 0, budget > 100 ? 0.5 : 8);
        }
    }

    void eachEngineGetsTheSameGroundAtASizeThatItTakes_data() {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<QSize>("size");
        QTest::newRow("unreal") << "unreal" << QSize(151, 91);
        QTest::newRow("unity") << "unity" << QSize(129, 129);
        QTest::newRow("godot") << "godot" << QSize(256, 256);
        QTest::newRow("godot-hterrain") << "godot-hterrain" << QSize(129, 129);
        QTest::newRow("blender") << "blender" << QSize(151, 91);
    }

    void eachEngineGetsTheSameGroundAtASizeThatItTakes() {
        QFETCH(QString, engine);
        QFETCH(QSize, size);
        for (const Edges edges : {Edges::Open, Edges::Wrap}) {
            if (engine == "godot" && edges == Edges::Wrap)
                continue;
            const Desert desert = lopsidedDesert(edges);
            const QJsonObject settings = exportFor(desert, {{"engine", engine}});
            QCOMPARE(QSize(settings["width"].toInt(), settings["height"].toInt()), size);
            VERIFY_NEAR((size.width() - 1) * settings["cell_m"].toDouble(), 300, 1e-9);
            const Grid heights = heightsIn(settings);
            VERIFY_BETWEEN(errorOf(heights, desert, settings), 0,
                           engine == "unreal"    ? 0.001
                           : engine == "blender" ? 0.02
                                                 : 0.6);
            QVERIFY(edges == Edges::Open || (std::ranges::equal(heights.row(0), heights.row(size.height() - 1)) &&
                                             heights[9][0] == heights[9][size.width() - 1]));
        }
    }

    void sizesAreTheNearestThatEachEngineTakes() {
        const auto side = [](EngineKind engine, int samples) {
            return layOut({{samples, samples}, 1}, {.engine = engine});
        };
        for (const int listed : {505, 1009, 2017, 4033, 8129})
            QVERIFY(side(EngineKind::Unreal, listed).tile.width == listed &&
                    side(EngineKind::Unreal, listed).notes.isEmpty());
        QCOMPARE(side(EngineKind::Unreal, 1025).tile.width, 1021);
        QCOMPARE(side(EngineKind::Unreal, 4097).tile.width, 4081);
        QCOMPARE(side(EngineKind::Unity, 16).tile.width, 33);
        QCOMPARE(side(EngineKind::Unity, 8193).tile.width, 4097);
        QCOMPARE(side(EngineKind::HTerrain, 16).tile.width, 65);
        QCOMPARE(side(EngineKind::Terrain3D, 1025).tile.width, 1024);
        VERIFY_CONTAINS(side(EngineKind::Unity, 700).notes.join(' '),
                        "700x700, so the same ground has been resampled to 513x513");
    }

    void unrealsTilesMakeUpOneWholeLandscape() {
        for (int tiles = 1; tiles <= 16; ++tiles) {
            for (const int side : {100, 1009, 8193}) {
                const Layout layout = layOut({{side, side / 2}, 1}, {.engine = EngineKind::Unreal, .tiles = tiles});
                QHash<QString, int> typed;
                for (const ImportNumber& number : engineOf(EngineKind::Unreal).numbers(layout, {0, 1}))
                    typed[number.key] = number.value.toInt();
                const int quads = typed["section_quads"] * typed["sections_per_component"];
                QCOMPARE(layout.world(),
                         (GridSize{typed["components_x"] * quads + 1, typed["components_y"] * quads + 1}));
            }
        }
    }

    void aWrappingMapsMeshTiles() {
        exportDesert(grown("erg", GridSize{100, 70}), {.path = folder_.filePath("a.obj"), .triangles = 900});
        std::array<std::set<std::pair<double, double>>, 2> edges;
        for (const auto& [east, up, south] : readWithAssimp(folder_.filePath("a.obj")).positions)
            if (east == 0 || east == 100)
                edges.at(east == 0 ? 0 : 1).emplace(south, up);
        QVERIFY(edges[0].size() > 4 && edges[0] == edges[1]);
    }

    void weightsTotal255AndGreenSuitsTheEngine() {
        for (const QString engine : {"unreal", "unity"}) {
            exportFor(desert_, {{"engine", engine}});
            Channels weights;
            for (const QFileInfo& file : folder_.entryInfoList({"weight-*", "splat-*"}))
                std::ranges::copy(readWithGdal(file.filePath()), std::back_inserter(weights));
            QCOMPARE(weights.size(), engine == "unreal" ? 6 : 8);
            QCOMPARE(weights[0].size(), (engine == "unreal" ? GridSize{151, 91} : GridSize{128, 128}));
            const auto totals255 = [&](int x, int y) {
                return std::accumulate(weights.begin(), weights.end(), 0.0F,
                                       [&](float sum, const Grid& each) { return sum + each[y][x]; }) == 255;
            };
            QCOMPARE(countOf(weights[0].size(), totals255), weights[0].size().samples());
            // The north edge faces north.
            QCOMPARE(readWithGdal(folder_.filePath("normals.png"))[1][3][70] > 128, engine == "unity");
        }
    }

    void tilesShareOneRangeAndFollowTheEnginesEdgeRule() {
        for (const QString engine : {"unreal", "unity"}) {
            const QJsonObject settings = exportFor(desert_, {{"engine", engine}, {"tiles", 3}, {"width", 400}});
            QCOMPARE(folder_.entryList({"height*"}).size(), 6);
            const int shared = engine == "unity" ? 1 : 0;
            const Point step{(settings["width"].toInt() - shared) * settings["cell_m"].toDouble(),
                             (settings["height"].toInt() - shared) * settings["cell_south_m"].toDouble()};
            QCOMPARE(settings["tile_step_east_m"].toDouble(), step.east);
            for (int i = 0; i < 6; ++i) {
                const int row = i / 3;
                const Grid tile = heightsIn(settings, QString("_x%1_y%2").arg(i % 3).arg(shared > 0 ? 1 - row : row));
                VERIFY_BETWEEN(errorOf(tile, desert_, settings, {step.east * (i % 3), step.south * row}), 0, 0.6);
            }
        }
    }

    void aFolderKeepsOtherFilesAndIsUntouchedByAFailure() {
        writeFile(folder_.filePath("mine.png"), "mine");
        exportFor(desert_, {{"engine", "unreal"}});
        const QStringList files = folder_.entryList(QDir::AllEntries | QDir::Hidden);
        const QByteArray height = contentsOf(folder_.filePath("height.png"));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 exportDesert(lopsidedDesert(Edges::Wrap), {folder_.path(), EngineKind::Unreal}, {},
                                              [](double done) { return done < 1; }));
        QCOMPARE(folder_.entryList(QDir::AllEntries | QDir::Hidden), files);
        QCOMPARE(contentsOf(folder_.filePath("height.png")), height);
        QCOMPARE(contentsOf(folder_.filePath("mine.png")), "mine");
        VERIFY_CONTAINS(errorFrom([&] { exportDesert(desert_, {folder_.filePath("mine.png"), EngineKind::Unity}); }),
                        "Cannot write " + folder_.filePath("mine.png"));
    }

    void aFolderReplacesNoFileThatAnExportDidNotWrite() {
        for (const char* name : {"colour.png", "import-settings.json"}) {
            writeFile(folder_.filePath(name), "mine");
            VERIFY_CONTAINS(errorFrom([&] { exportFor(desert_, {{"engine", "unreal"}}); }), name);
            QCOMPARE(folder_.entryList(QDir::Files), QStringList{name});
            QCOMPARE(contentsOf(folder_.filePath(name)), "mine");
            QVERIFY(folder_.remove(name));
        }
        exportFor(desert_, {{"engine", "unreal"}});
        writeFile(folder_.filePath("splat-0.png"), "mine");
        VERIFY_CONTAINS(errorFrom([&] { exportFor(desert_, {{"engine", "unity"}}); }), "splat-0.png");
        QCOMPARE(contentsOf(folder_.filePath("splat-0.png")), "mine");
    }

    void aFileReportsItsProgressAndIsUntouchedWhenStopped() {
        for (const char* name : {"a.png", "a.r16", "a.exr", "a.tif", "a.glb"}) {
            ExportTarget target{folder_.filePath(name)};
            target.width = 1500;
            target.triangles = 20000;
            std::vector<double> reports;
            exportDesert(desert_, target, {}, [&](double done) { return reports.emplace_back(done) >= 0; });
            QVERIFY(reports.size() > 3 && std::ranges::is_sorted(reports) && reports.back() == 1);

            writeFile(target.path, "old");
            const double stop = reports[reports.size() - 2];
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     exportDesert(desert_, target, {}, [=](double done) { return done < stop; }));
            QCOMPARE(contentsOf(target.path), "old");
        }
        QCOMPARE(folder_.entryList(QDir::Files | QDir::Hidden).size(), 5);
    }

    void povRayDrawsTheMapFromTheCameraUnderTheSun() {
        exportFor(desert_, {{"engine", "povray"}}, {{150, 1000, 90}, {150, 0, 90}, {0, 0, -1}, 10.286F, true, 90, 45});
        runProgram("povray", {"scene.pov", "-D", "+W300", "+H180"}, folder_.path());
        const QImage picture(folder_.filePath("scene.png"));
        const auto red = [&](int east, int south) { return qRed(picture.pixel(east, south)); };
        QVERIFY2(red(70, 140) > red(250, 140) + 50, "Sand in the west, and rock in the east");
        QVERIFY2(red(190, 44) < red(190, 136) - 50, "The shadow lies west of the tower, in the north");
        QVERIFY2(red(242, 44) > red(218, 44) + 50, "Its east side is lit");
        for (const QPoint corner : {QPoint(1, 1), QPoint(298, 178)})
            QVERIFY2(qBlue(picture.pixel(corner)) < qRed(picture.pixel(corner)), "The ground fills the picture");
    }
};

QTEST_GUILESS_MAIN(ExportFilesTest)
#include "export_files_test.moc"
