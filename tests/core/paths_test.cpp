#include "core/finish/course.h"
#include "core/finish/finisher.h"
#include "core/grid/per_sample.h"
#include "core/io/export/export.h"
#include "core/io/project_file.h"
#include "core/simulation/simulation.h"
#include "core/support/random.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr MapGeometry map{{301, 201}, 1};

Desert finished(const Desert& desert) {
    return finishedCopy(desert).value_or(desert);
}

Edit straight(const QString& kind, const ParameterValues& values = {}) {
    return {kind, with({{"name", kind}, {"points", "-20,100;320,100"}}, values)};
}

} // namespace

class PathsTest : public QObject {
    Q_OBJECT

    const Desert dunes_ = grown("erg", GridSize{256, 256});

private Q_SLOTS:
    void aRoadIsLevelAcrossAndItsBanksHaveTheirSlope() {
        const Desert hillside = rockOf(map, [](Point place) { return 0.3 * (place.south - 100); });
        const Grid rock =
            finished(after(hillside, straight("road", {{"width", 12}, {"shoulders", 4}, {"raise", 0}, {"banks", 45}})))
                .layer(Layer::Bedrock);
        for (int y = 90; y <= 110; ++y)
            VERIFY_NEAR(rock[y][150], 0, 1e-4);
        VERIFY_NEAR(rock[112][150], 2, 1e-3);
        VERIFY_NEAR(rock[88][150], -2, 1e-3);
        QCOMPARE(rock[125][150], hillside.layer(Layer::Bedrock)[125][150]);
    }

    void aRoadKeepsToItsGradeAndCutsAsMuchAsItFills() {
        const Desert step = rockOf(map, [](Point place) { return place.east < 150 ? 0 : 10; });
        const Desert built = after(step, straight("road", {{"grade", 5}, {"raise", 0}}));
        const Grid rock = finished(built).layer(Layer::Bedrock);
        double steepest = 0;
        for (int x = 1; x < 301; ++x)
            steepest = std::max<double>(steepest, std::abs(rock[100][x] - rock[100][x - 1]));
        VERIFY_BETWEEN(steepest, 0.02, 0.0501);
        VERIFY_NEAR(rock[100][150], 5, 0.2);
        const Course course = coursesOf(built).front();
        VERIFY_NEAR(course.length(), 340, 1e-6);
        VERIFY_NEAR(course.steepestGrade(), steepest, 1e-3);
        VERIFY_NEAR(course.deepestCut(), 5, 0.3);
        VERIFY_NEAR(course.highestFill(), 5, 0.3);
        VERIFY_CONTAINS(notesFrom(step, straight("road")), "340 m long");
    }

    void aWindingRoadOverHillsHasNoBumps() {
        const Desert built = after(hills(map), {"road", {{"points", "0,30;120,60;60,140;200,170;300,40"}}});
        const Grid height = finished(built).height();
        const Course course = coursesOf(built).front();
        VERIFY_BETWEEN(course.steepestGrade(), 0.03, 0.08001);
        for (std::size_t i = 1; i + 1 < course.stations.size(); ++i) {
            const Point way = course.stations[i + 1].at - course.stations[i - 1].at;
            for (const double aside : {-3.5, 0.0, 3.5}) {
                const Point place = course.stations[i].at + way.turnedRight() * (aside / way.length());
                VERIFY_NEAR(valueAt(height, map, place.east, place.south), course.heights[i], 0.05);
            }
        }
    }

    void aCanyonHasItsDepthWidthAndWalls() {
        const Grid rock =
            finished(after(flatRock(map, 50),
                           straight("canyon", {{"width", 30}, {"depth", 20}, {"banks", 45}, {"roughness", 0}})))
                .layer(Layer::Bedrock);
        VERIFY_NEAR(rock[100][150], 30, 1e-3);
        VERIFY_NEAR(rock[115][150], 30, 1e-3);
        VERIFY_NEAR(rock[125][150], 40, 1e-3);
        QCOMPARE(rock[140][150], 50);
    }

    void aRoughCanyonKeepsItsFloorOpenAndClimbsOutAtAnEndOnTheMap() {
        const Grid rock =
            finished(after(flatRock(map),
                           straight("canyon", {{"points", "-20,100;280,100"}, {"depth", 20}, {"roughness", 1}})))
                .layer(Layer::Bedrock);
        for (int x = 0; x < 120; ++x)
            VERIFY_NEAR(rock[100][x], -20, 0.01);
        VERIFY_BETWEEN(rock[100][280], -1, 0);
        QVERIFY(rangeOf(cutOut(rock, {0, 135, {150, 1}}, Edges::Open)).max -
                    rangeOf(cutOut(rock, {0, 135, {150, 1}}, Edges::Open)).min >
                4);
        QCOMPARE(rangeOf(rock).max, 0);
    }

    void aPadIsFlatAndARoadMeetsIt() {
        const Desert slope = rockOf(map, [](Point place) { return 0.05 * place.east; });
        Desert desert =
            after(slope, {"pad", {{"points", "100,40;220,40;220,160;100,160"}, {"width", 2}, {"raise", 0}}});
        const auto isFlatAt = [&](double level) {
            const ValueRange range = rangeOf(cutOut(finished(desert).height(), {100, 40, {121, 121}}, Edges::Open));
            VERIFY_NEAR(range.min, level, 0.05);
            VERIFY_NEAR(range.max, level, 0.05);
        };
        isFlatAt(8);
        applyEdit(desert, straight("road"));
        isFlatAt(8);
        applyEdit(desert, {"pad", {{"name", "Pad 1"}, {"level", 3}}});
        isFlatAt(3);
    }

    void roadsMeetOnTheLevelWhereTheyCross() {
        const Desert slope = rockOf(map, [](Point place) { return 0.15 * place.south + 0.02 * place.east; });
        const Desert desert = after(after(slope, straight("road", {{"points", "0,40;300,40"}})),
                                    {"road", {{"points", "60,0;60,150;140,190;250,150;200,100;20,120"}}});
        const Grid height = finished(desert).height();
        for (const Course& course : coursesOf(desert)) {
            VERIFY_BETWEEN(course.steepestGrade(), 0, 0.08001);
            for (std::size_t i = 0; i < course.stations.size(); ++i)
                VERIFY_NEAR(valueAt(height, map, course.stations[i].at.east, course.stations[i].at.south),
                            course.heights[i], 0.5);
        }
    }

    void aRoadThatCannotReachAPadSaysSoAndSparesIt() {
        Desert desert = flatRock(map);
        applyEdit(desert, {"pad", {{"points", "100,100"}, {"level", 0}}});
        applyEdit(desert, {"pad", {{"points", "200,100"}, {"level", 20}}});
        VERIFY_CONTAINS(applyEdit(desert, {"road", {{"points", "100,100;200,100"}}}).join(' '),
                        "misses a road or a pad");
        QCOMPARE(finished(desert).height()[100][200], 20);
        QCOMPARE(finished(desert).height()[100][100], 0);
    }

    void aRoadAtTheFootOfACliffLeavesItStanding() {
        const Desert cliff = rockOf(map, [](Point place) { return place.south > 110 ? 60 : 0; });
        QCOMPARE(finished(after(cliff, straight("road"))).height()[135][150], 60);
    }

    void aCanyonClimbsOutSmoothlyAndKeepsItsWallsThroughACrop() {
        const Desert desert = after(flatRock(map), straight("canyon", {{"points", "0,100;280,100"}}));
        const Grid rock = finished(desert).height();
        for (int x = 1; x < 280; ++x)
            VERIFY_BETWEEN(rock[100][x] - rock[100][x - 1], -1e-4, 0.5);
        const Grid cropped = finished(after(desert, {"crop", {{"from", "50,20"}}})).height();
        VERIFY_BETWEEN(largestDifference(cropped, cutOut(rock, {50, 20, cropped.size()}, Edges::Open)), 0, 0.01);
    }

    void aRoadStaysClearAsTheSandBlows() {
        Desert desert = after(dunes_, {"road", {{"points", "128,-30;128,290"}}});
        for (int round = 0; round < 3; ++round) {
            const Desert ground = finished(desert);
            QCOMPARE(rangeOf(cutOut(ground.layer(Layer::Sand), {122, 0, {13, 256}}, Edges::Open)).max, 0);
            VERIFY_BETWEEN(steepestSand(ground), 25, steepestSand(desert) + 0.1);
            // It lies on the sand between the dunes, not in a trench down to the rock.
            VERIFY_NEAR(ground.height()[100][128], rangeOf(desert.height()).min, 2);
            Simulation(desert).run(150);
        }
    }

    void movingOrRemovingAPathBringsBackTheGround() {
        Desert plain = dunes_;
        Desert desert = after(after(dunes_, {"road", {{"name", "Way"}, {"points", "40,0;50,255"}}}),
                              {"river", {{"points", "0,30;255,40"}}});
        for (Desert* each : {&plain, &desert}) {
            Simulation(*each).run(100);
            applyEdit(*each, {"noise", {{"height", 3}}});
        }
        QVERIFY(largestDifference(finished(desert).height(), plain.height()) > 2);
        applyEdit(desert, {"remove-path", {{"name", "Dry river 1"}}});
        applyEdit(desert, {"road", {{"name", "Way"}, {"points", "170,0;180,255"}}});
        QCOMPARE(desert.earthworks.size(), 1);
        const Region west{0, 0, {100, 256}};
        QVERIFY(cutOut(finished(desert).height(), west, Edges::Open) == cutOut(plain.height(), west, Edges::Open));
        applyEdit(desert, {"remove-path", {{"name", "Way"}}});
        QVERIFY(desert == plain);
    }

    void aWrappingMapStillTiles() {
        const Grid rock =
            finished(after(flatRock({{200, 200}, 1, Edges::Wrap}), {"pad", {{"points", "0,0"}, {"level", 5}}}))
                .layer(Layer::Bedrock);
        QVERIFY(rock[5][5] == 5 && rock[195][195] == 5 && rock[5][195] == 5 && rock[100][100] == 0);
    }

    void catchingUpGivesWhatStartingAfreshDoes() {
        for (int trial = 0; trial < 6; ++trial) {
            Desert desert = after(hills({{200, 170}, 1, Edges(trial % 2)}, trial), {"sand", {{"depth", 3}}});
            Finisher ground(desert);
            for (int turn = 0; turn < 14; ++turn) {
                const auto place = [&](int which) {
                    return textOf(
                        Point{200.0 * randomUnit({trial, turn, which}), 170.0 * randomUnit({trial, turn, which, 1})});
                };
                const QString kind = QStringList{"road", "canyon", "river", "pad"}[int(hashOf({trial, turn}) % 4)];
                if (turn % 4 == 3) {
                    applyEdit(desert, {"brush",
                                       {{"layer", turn % 8 == 3 ? "sand" : "bedrock"},
                                        {"size", 40},
                                        {"strength", 1},
                                        {"path", "100,80;100,80;100,80;100,80"}}});
                    ground.update(desert, {79, 59, {43, 43}});
                } else {
                    applyEdit(
                        desert,
                        {kind, {{"name", kind}, {"width", 8}, {"points", place(0) + ';' + place(1) + ';' + place(2)}}});
                    ground.update(desert, {0, 0, {1, 1}});
                }
                const Finisher fresh(desert);
                QVERIFY(ground.rock() == fresh.rock() && ground.sand() == fresh.sand() &&
                        ground.paving() == fresh.paving());
            }
        }
    }

    void pathsFollowACropAndARescale() {
        Desert desert = after(flatRock(map), {"pad", {{"points", "200,100"}, {"level", 4}}});
        applyEdit(desert, {"crop", {{"from", "150,50"}}});
        QCOMPARE(finished(desert).height()[50][50], 4);
        applyEdit(desert, {"rescale", {{"horizontal", 2}, {"vertical", 3}}});
        QCOMPARE(finished(desert).height()[50][64], 12);
    }

    void anExportHasTheFinishedGroundMasksAndPoints() {
        const QTemporaryDir folder;
        const Desert desert = after(flatRock({{513, 513}, 1}, 7),
                                    {"road", {{"name", "A \"1\""}, {"points", "10,100;500,100"}, {"raise", 2}}});
        const Grid mask = layerOf(desert, "mask-road").front();
        VERIFY_NEAR(sumOf(mask), 490 * 8 + 16 * std::numbers::pi, 5);
        const std::map<EngineKind, QJsonArray> firstPoints{{EngineKind::Unreal, {1000, 10000, 900}},
                                                           {EngineKind::HTerrain, {10, 9, 100}},
                                                           {EngineKind::Unity, {10, 9, 412}},
                                                           {EngineKind::Blender, {10, -100, 9}}};
        for (const auto& [engine, first] : firstPoints) {
            exportDesert(desert, {.path = folder.filePath("out"), .engine = engine, .triangles = 1000});
            const QJsonObject road =
                QJsonDocument::fromJson(contentsOf(folder.filePath("out/paths.json")))["paths"][0].toObject();
            QCOMPARE(road["name"].toString(), "A \"1\"");
            QCOMPARE(road["line"][0].toArray(), first);
            QCOMPARE(road["control_points"].toArray().size(), 2);
            VERIFY_BETWEEN(
                QJsonDocument::fromJson(contentsOf(folder.filePath("out/import-settings.json")))["max_m"].toDouble(), 9,
                9.1);
        }
        QCOMPARE(qRed(QImage(folder.filePath("out/mask-road.png")).pixel(200, 100)), 255);
        exportDesert(after(desert, {"remove-path", {{"name", "A \"1\""}}}),
                     {folder.filePath("out"), EngineKind::Unity});
        QVERIFY(!QFile::exists(folder.filePath("out/paths.json")) &&
                !QFile::exists(folder.filePath("out/mask-road.png")));
    }

    void pathsAreSaved() {
        const QTemporaryDir folder;
        Desert desert = dunes_;
        for (const char* kind : {"road", "canyon", "river", "pad"})
            applyEdit(desert, straight(kind, {{"width", 7.3}}));
        saveProject(desert, folder.filePath("a.khamsin"));
        QVERIFY(loadProject(folder.filePath("a.khamsin")) == desert);
    }

    void slipsAreNamedAndChangeNothing() {
        Desert desert = after(flatRock(map), straight("road"));
        const Desert before = desert;
        const auto errorFor = [&](const Edit& edit) { return errorFrom([&] { applyEdit(desert, edit); }); };
        VERIFY_CONTAINS(errorFor({"road", {{"points", "1,1"}}}), "needs more points");
        VERIFY_CONTAINS(errorFor({"canyon", {{"name", "road"}}}), "is of the kind road");
        VERIFY_CONTAINS(errorFor({"remove-path", {{"name", "raod"}}}), "Did you mean \"road\"");
        VERIFY_CONTAINS(errorFor({"road", {{"name", "road"}, {"grade", 80}}}), "grade must be from 0 to 50");
        QVERIFY(desert == before);
        VERIFY_CONTAINS(notesFrom(desert, {"road", {{"points", "-900,0;-800,0"}}}), "off the map");
    }

    void clearingsAreTheSameWhateverSandThereWasBefore() {
        for (const Edges edges : {Edges::Open, Edges::Wrap}) {
            Desert desert = flatRock({{160, 120}, 1, edges});
            applyEdit(desert, {"brush", {{"layer", "keep-clear"}, {"path", "30,40"}}});
            Finisher ground;
            for (const float depth : {40.0F, 20.0F, 7.0F, 6.0F, 3.0F, 1.0F}) {
                desert.laySand(Grid(desert.map().size, depth));
                ground.update(desert);
                QVERIFY(ground.sand() == Finisher(desert).sand());
            }
        }
    }
};

QTEST_GUILESS_MAIN(PathsTest)
#include "paths_test.moc"
