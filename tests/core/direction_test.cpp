// What an artist can tell the sand to do.
#include "core/desert/milestone.h"
#include "core/finish/finisher.h"
#include "core/grid/slope.h"
#include "core/io/project_file.h"
#include "core/simulation/mature.h"
#include "core/simulation/simulation.h"
#include "core/support/angles.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

#include <QFileInfo>
#include <QTemporaryDir>

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr GridSize size{320, 320};

Desert finished(const Desert& desert) {
    return finishedCopy(desert).value_or(desert);
}

Grid disc(double radius) {
    return gridOf(size, [=](int x, int y) { return std::hypot(x - 160, y - 160) <= radius; });
}

Grid partOf(const Grid& grid, const Region& region) {
    return cutOut(grid, region, Edges::Open);
}

double angleAlong(const Grid& height, int y, int from, int to) {
    return degrees(std::atan(double(height[y][to] - height[y][from]) / (to - from)));
}

} // namespace

class DirectionTest : public QObject {
    Q_OBJECT

    const Desert dunes_ = grown("erg", size);

private Q_SLOTS:
    void noSandRestsInAClearingAndItsBordersSlope() {
        Desert desert = dunes_;
        const Grid clear = disc(40);
        desert.replace(Layer::KeepClear, clear);
        Simulation(desert).run(300);
        applyEdit(desert, {"brush", {{"layer", "sand"}, {"size", 30}, {"path", "160,160"}}});
        const Desert ground = finished(desert);
        const Grid& sand = ground.layer(Layer::Sand);
        QCOMPARE(countOf(size, [&](int x, int y) { return clear[y][x] > 0 && sand[y][x] != 0; }), 0);
        VERIFY_BETWEEN(steepestSand(ground), 25, 34);
        VERIFY_BETWEEN(angleAlong(ground.height(), 160, 203, 209), 15, 25);
        QVERIFY(partOf(sand, {0, 0, {320, 60}}) == partOf(desert.layer(Layer::Sand), {0, 0, {320, 60}}));
    }

    void frozenGroundKeepsEveryBit_data() {
        QTest::addColumn<Edges>("edges");
        QTest::newRow("wrapping") << Edges::Wrap;
        QTest::newRow("open") << Edges::Open;
    }

    void frozenGroundKeepsEveryBit() {
        QFETCH(Edges, edges);
        Desert desert = dunes_;
        desert.setMap({size, 1, edges});
        desert.replace(Layer::Freeze, disc(60));
        desert.clock = {};
        const Region inside{120, 120, {80, 80}};
        const auto isAsItWas = [&] { return partOf(desert.height(), inside) == partOf(dunes_.height(), inside); };
        Simulation(desert).run(600);
        QVERIFY(isAsItWas());
        QVERIFY(meanDifference(desert.height(), dunes_.height()) > 0.5);
        VERIFY_BETWEEN(measureDunes(desert).steepestSand, 30, 34.5);
        growDunes(desert);
        QVERIFY(isAsItWas());
        VERIFY_BETWEEN(measureDunes(desert).steepestSand, 30, 34.5);
        VERIFY_NEAR((totalSand(desert) + desert.clock.sandOut) / (totalSand(dunes_) + desert.clock.sandIn), 1, 1e-4);
        if (edges == Edges::Wrap)
            VERIFY_NEAR(totalSand(desert) / totalSand(dunes_), 1, 1e-4);
        desert.resetSand();
        QVERIFY(isAsItWas());
    }

    void frozenRockDoesNotWear() {
        Desert desert = sandSheet({64, 64}, 1, 0.05, wrapping({{"sand.abrasion", 100}}));
        desert.replace(Layer::Freeze, gridOf({64, 64}, [](int, int y) { return y < 32; }));
        Simulation(desert).run(300);
        QCOMPARE(largestOf(partOf(desert.layer(Layer::Bedrock), {0, 0, {64, 32}})), 0);
        QVERIFY(largestOf(desert.layer(Layer::Bedrock)) > 0.001);
    }

    void aRegionIsBlownWithNoSeam_data() {
        QTest::addColumn<QString>("run");
        QTest::newRow("grown") << "grow";
        QTest::newRow("stepped") << "steps";
    }

    void aRegionIsBlownWithNoSeam() {
        QFETCH(QString, run);
        const Desert desert = after(dunes_, {"blow", {{"from", "50,50"}, {"to", "270,270"}, {"run", run}}});
        const Grid now = desert.height();
        const Grid old = dunes_.height();
        const auto outside = [](int x, int y) { return std::min(x, y) < 50 || std::max(x, y) > 270; };
        QCOMPARE(countOf(size, [&](int x, int y) { return outside(x, y) && now[y][x] != old[y][x]; }), 0);
        QVERIFY(meanDifference(partOf(now, {110, 110, {100, 100}}), partOf(old, {110, 110, {100, 100}})) > 0.7);
        VERIFY_BETWEEN(steepestSand(desert), 30, 35);
        // No line of the border is more creased than the lines of the dunes themselves.
        for (const auto& [after, before] : {std::pair{now, old}, {transposed(now), transposed(old)}})
            for (const int border : {49, 50, 51, 269, 270, 271})
                VERIFY_BETWEEN(kinksByColumn(after)[border], 0, 1.1 * std::ranges::max(kinksByColumn(before)));
    }

    void aHeroDuneHasItsCrestRampAndSlipFace() {
        for (const int from : {270, 90}) {
            Desert desert = flatRock({size, 1});
            desert.setSettings(settingsWith({{"wind.from", from}}));
            applyEdit(desert, {"dune", {{"crest", "160,40;160,280"}, {"height", 20}}});
            const Grid height = desert.height();
            const int lee = from == 270 ? 1 : -1;
            VERIFY_NEAR(height[160][160], 20, 0.01);
            QCOMPARE(height[160][160], rangeOf(height).max);
            VERIFY_NEAR(-lee * angleAlong(height, 160, 160 + lee, 160 + 20 * lee), 33, 0.6);
            VERIFY_NEAR(lee * angleAlong(height, 160, 160 - lee, 160 - 60 * lee), 33 * 0.36, 0.2);
            VERIFY_BETWEEN(height[45][160], 2, 8);
            QCOMPARE(height[160][160 + 70 * lee], 0);
        }
    }

    void aHeroDuneJoinsItsNeighboursAndStays() {
        Desert desert = after(dunes_, {"dune", {{"crest", "200,90;215,160;195,230"}, {"height", 16}}});
        const Grid drawn = desert.height();
        VERIFY_NEAR(drawn[160][215] - rangeOf(dunes_.height()).min, 16, 2);
        VERIFY_BETWEEN(steepestSand(desert), 30, 33.5);
        QCOMPARE(drawn[160][20], dunes_.height()[160][20]);
        // Its ramp is clean, with no old dune showing through.
        for (int x = 160; x < 213; ++x)
            QVERIFY(drawn[160][x + 1] > drawn[160][x]);
        Simulation(desert).run(300);
        QVERIFY(partOf(desert.height(), {180, 140, {50, 40}}) == partOf(drawn, {180, 140, {50, 40}}));
    }

    void paintedSupplyMakesBarchansHereAndADuneSeaThere() {
        Desert desert = flatRock({{400, 500}, 1, Edges::Wrap});
        desert.replace(Layer::SandSupply, gridOf({400, 500}, [](int, int y) { return y < 250 ? -0.5 : 1; }));
        applyEdit(desert, {"sand", {{"depth", 2}}});
        growDunes(desert);
        const Grid& sand = desert.layer(Layer::Sand);
        const auto coverOf = [&](int top) {
            return countOf({400, 130}, [&](int x, int y) { return sand[top + y][x] > 0.1F; }) / (400.0 * 130);
        };
        VERIFY_BETWEEN(coverOf(60), 0.05, 0.5);
        QVERIFY(rangeOf(partOf(sand, {0, 60, {400, 130}})).max > 2);
        VERIFY_BETWEEN(coverOf(310), 0.95, 1);
        VERIFY_BETWEEN(measureDunes(desert, 310, 440).leeSlope, 28, 34);
    }

    void theHeightControlLowersDunesAndKeepsTheirPlan() {
        Desert desert = dunes_;
        Settings settings = desert.settings();
        settings.dunes.height = 0.4;
        desert.setSettings(settings);
        const Grid low = finished(desert).height();
        const Grid tall = dunes_.height();
        VERIFY_NEAR(reliefOf(low) / reliefOf(tall), 0.4, 0.1);
        VERIFY_BETWEEN(measureDunes(finished(desert)).leeSlope, 12, 15);
        const auto slips = [](const Grid& height, int x, int y, double share) {
            return height[y][x] - height[y][x + 1] > share * 0.3;
        };
        const int faces = countOf({319, 320}, [&](int x, int y) { return slips(tall, x, y, 1); });
        VERIFY_BETWEEN(countOf({319, 320}, [&](int x, int y) { return slips(tall, x, y, 1) != slips(low, x, y, 0.4); }),
                       0, 0.08 * faces);

        desert.replace(Layer::Freeze, disc(50));
        QCOMPARE(partOf(finished(desert).height(), {130, 130, {60, 60}}), partOf(tall, {130, 130, {60, 60}}));

        Desert painted = dunes_;
        painted.replace(Layer::DuneHeight, gridOf(size, [](int, int y) { return y < 160 ? 0.4 : 1; }));
        const Grid half = finished(painted).height();
        QVERIFY(partOf(half, {0, 0, {320, 160}}) == partOf(low, {0, 0, {320, 160}}));
        QVERIFY(partOf(half, {0, 160, {320, 160}}) == partOf(tall, {0, 160, {320, 160}}));
    }

    void snapshotsAreSavedOnceAndCanBeReturnedTo() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.khamsin");
        Desert desert = after(dunes_, {"road", {{"points", "0,0;300,300"}}});
        desert.carry().clear();
        const Desert first = desert;
        saveProject(desert, path);
        const qint64 withNone = QFileInfo(path).size();
        takeMilestone(desert, "First", "picture");
        takeMilestone(desert, {});
        saveProject(desert, path);
        QVERIFY(QFileInfo(path).size() < withNone + 10000);
        applyEdit(desert, {"crop", {{"from", "50,50"}}});
        desert.setSettings(settingsWith({{"wind.from", 10}}));
        Simulation(desert).run(5);
        saveProject(desert, path);

        Desert opened = loadProject(path);
        QVERIFY(opened == desert && opened.milestones.size() == 2);
        QCOMPARE(opened.milestones[0]->picture, "picture");
        QCOMPARE(opened.milestones[1]->name, "Snapshot 2");
        returnTo(opened, *opened.milestones[0]);
        QVERIFY(opened == first);
    }

    void aLayerThatIsPaintedHereAndThereTakesLittleRoom() {
        const QTemporaryDir folder;
        const Desert desert = after(hills({{1100, 1100}, 1}), {"brush", {{"layer", "freeze"}, {"path", "500,500"}}});
        saveProject(desert, folder.filePath("a.khamsin"));
        VERIFY_BETWEEN(QFileInfo(folder.filePath("a.khamsin")).size() / (4.0 * 1100 * 1100), 1, 1.05);
        QVERIFY(loadProject(folder.filePath("a.khamsin")) == desert);
    }

    void aVersionFourProjectOpens() {
        const Desert desert = loadProject(KHAMSIN_SOURCE_DIR "/tests/data/version-4.khamsin");
        QCOMPARE(desert.settings().dunes.height, 0.5);
        QCOMPARE(desert.earthworks.size(), 1);
        QVERIFY(desert.earthworks[0].name == "Camp" && desert.earthworks[0].level == 3);
        QCOMPARE(finished(desert).height()[8][10], 3);
        QCOMPARE(rangeOf(desert.layer(Layer::Freeze)).max, 1);
        QVERIFY(desert.milestones.size() == 1 && desert.milestones[0]->name == "Bare" &&
                desert.milestones[0]->earthworks.empty());
    }
};

QTEST_GUILESS_MAIN(DirectionTest)
#include "direction_test.moc"
