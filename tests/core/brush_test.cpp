#include "core/painting/brush.h"
#include "core/simulation/simulation.h"
#include "core/support/random.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

#include <QImage>
#include <QTemporaryDir>

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr MapGeometry square{{129, 129}, 1};

/// One dab in the middle, 50 m across and at full strength to 12.5 m out, with `changes`.
Edit dab(const ParameterValues& changes = {}) {
    return {"brush", with({{"path", "64,64"}, {"size", 50}, {"strength", 1}, {"falloff", 0.5}}, changes)};
}

/// Flat rock with `layer` rough, between 0.3 and 0.7.
Desert roughIn(Layer layer) {
    Desert desert = flatRock(square);
    desert.replace(layer, gridOf(square.size, [](int x, int y) { return 0.5 + 0.2 * randomSigned({x, y}); }));
    return desert;
}

/// The samples that such a dab has at full strength.
Grid coreOf(const Grid& grid) {
    return cutOut(grid, {56, 56, {17, 17}}, Edges::Open);
}

/// A stamp that rises by 1 a column and by 2 a row, from the north-west corner.
double wedge(double x, double y) {
    return (x + 2 * y) / 80;
}

QImage wedgeImage(QImage::Format format) {
    QImage image(41, 21, format);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (format == QImage::Format_Grayscale16)
                reinterpret_cast<quint16*>(image.scanLine(y))[x] = quint16(std::lround(3000 + 80 * wedge(x, y)));
            else if (format == QImage::Format_Grayscale8)
                image.scanLine(y)[x] = uchar(std::lround(240 * wedge(x, y)));
            else
                image.setPixel(x, y, qRgb(2 * x, 4 * y, 99));
        }
    }
    return image;
}

} // namespace

class BrushTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Edit stamp(const QString& name, const ParameterValues& changes = {}) const {
        return dab(
            with({{"action", "stamp"}, {"file", folder_.filePath(name)}, {"size", 80}, {"height", 8}, {"falloff", 0}},
                 changes));
    }

private Q_SLOTS:
    void initTestCase() { QVERIFY(wedgeImage(QImage::Format_Grayscale16).save(folder_.filePath("wedge.png"))); }

    void aDabHasItsSizeStrengthAndFalloff() {
        const Grid rock = rockAfter(flatRock(square), dab());
        QVERIFY(rock[64][64] == 2 && rock[64][76] == 2 && rock[64][88] > 0 && rock[64][89] == 0);
        VERIFY_NEAR(interpolate(rock, 64, 64 - 18.75, Edges::Open), 1, 0.01);
        QVERIFY(rock == transposed(rock));
        QCOMPARE(rockAfter(flatRock(square), dab({{"falloff", 0}}))[64][88], 2);
        QCOMPARE(rockAfter(flatRock(square), dab({{"strength", 0.25}}))[64][64], 0.5F);
        QCOMPARE(rockAfter(flatRock(square), dab({{"path", "64,64;64,64"}}))[64][64], 4);
        QCOMPARE(rockAfter(flatRock({square.size, 0.5}), dab({{"path", "32,32"}}))[64][64 + 40], rock[64][64 + 20]);
    }

    void everyActionWorksOnAnyLayer_data() {
        QTest::addColumn<int>("index");
        for (const Layer layer : {Layer::Bedrock, Layer::Sand, Layer::Hardness, Layer::DuneScale, Layer::Mask})
            QTest::newRow(qPrintable(infoOf(layer).key)) << int(layer);
    }

    void everyActionWorksOnAnyLayer() {
        QFETCH(int, index);
        const LayerInfo& info = infoOf(Layer(index));
        const Desert before = roughIn(info.layer);
        const Grid& old = before.layer(info.layer);
        const auto painted = [&](const char* action, double strength) {
            return after(before, dab({{"layer", info.key}, {"action", action}, {"strength", strength}}))
                .layer(info.layer);
        };
        const double rise = info.inMetres() ? 0.2 : info.layer == Layer::DuneScale ? 0.025 : 0.06;
        VERIFY_NEAR(meanOf(coreOf(painted("raise", 0.1))) - meanOf(coreOf(old)), rise, 1e-6);
        VERIFY_NEAR(meanOf(coreOf(painted("lower", 0.1))) - meanOf(coreOf(old)), -rise, 1e-6);
        VERIFY_BETWEEN(largestDifference(coreOf(painted("smooth", 1)), Grid({17, 17}, 0.5F)), 0, 0.04);
        VERIFY_BETWEEN(largestDifference(coreOf(painted("flatten", 1)), Grid({17, 17}, old[64][64])), 0, 1e-6);
        VERIFY_BETWEEN(meanDifference(coreOf(painted("noise", 0.2)), coreOf(old)), 0.01, 0.2);
        VERIFY_NEAR(changeFrom(before, stamp("wedge.png", {{"layer", info.key}, {"height", 1}, {"path", "64,64,0.5"}}),
                               info.layer)[64][64],
                    0.25, 1e-5);
        for (const char* action : {"raise", "lower", "smooth", "flatten", "noise"}) {
            const Grid now = painted(action, 1);
            QVERIFY(rangeOf(now).min >= info.limits.min && rangeOf(now).max <= info.limits.max);
            QCOMPARE(countOf(square.size,
                             [&](int x, int y) { return std::hypot(x - 64, y - 64) >= 25 && now[y][x] != old[y][x]; }),
                     0);
        }
    }

    void flatteningLevelsToWhereTheStrokeStarts() {
        Desert slope = rockOf(square, [](Point place) { return place.east / 10; });
        const ParameterValues stroke{{"action", "flatten"}, {"path", "100,64;30,64"}};
        VERIFY_NEAR(rockAfter(slope, dab(stroke))[64][40], 10, 1e-4);
        // For sand it is the surface that comes out level.
        slope.laySand(Grid(square.size, 1));
        VERIFY_NEAR(after(slope, dab(with(stroke, {{"layer", "sand"}}))).height()[64][40], 11, 1e-4);
    }

    void noiseBuildsUpInPlace() {
        const auto noiseFrom = [](const char* path) {
            return coreOf(rockAfter(flatRock(square), dab({{"action", "noise"}, {"path", path}, {"falloff", 0}})));
        };
        const Grid first = noiseFrom("64,64");
        VERIFY_BETWEEN(meanDifference(noiseFrom("71,59"), first) / largestOf(first), 0, 0.02);
    }

    void paintedSandSurvivesAReset() {
        Desert desert = sandSheet(square.size, 1, 1, wrapping());
        const Grid laid = desert.layer(Layer::Sand);
        Simulation(desert).run(3);
        applyEdit(desert, dab({{"layer", "sand"}}));
        applyEdit(desert, dab({{"layer", "sand"}, {"action", "smooth"}}));
        desert.resetSand();
        VERIFY_NEAR(desert.layer(Layer::Sand)[64][64], laid[64][64] + 2, 1e-5);
    }

    void theFirstDabOnTheMaskSelectsOrProtects() {
        const Grid selected = after(flatRock(square), dab({{"layer", "mask"}})).layer(Layer::Mask);
        QVERIFY(selected[64][64] > 0.5F && selected[0][0] == 0);
        const Grid guarded = after(flatRock(square), dab({{"layer", "mask"}, {"action", "lower"}})).layer(Layer::Mask);
        QVERIFY(guarded[64][64] < 0.5F && guarded[0][0] == 1);
    }

    void pressureScalesTheDabs() {
        QCOMPARE(rockAfter(flatRock(square), dab({{"path", "64,64,0.25"}}))[64][64], 0.5F);
        QCOMPARE(largestOf(rockAfter(flatRock(square), dab({{"path", "20,64,0;90,64,0"}}))), 0);
        const Grid rising = rockAfter(flatRock(square), dab({{"path", "0,64,0;128,64,1"}, {"size", 16}}));
        VERIFY_NEAR(rising[64][96] / rising[64][32], 3, 0.01);
    }

    void aStrokeIsEvenHoweverItsPathIsCutUp() {
        const Grid whole = rockAfter(flatRock(square), dab({{"path", "5,64;124,64"}, {"size", 20}}));
        const Grid cut =
            rockAfter(flatRock(square), dab({{"path", "5,64;5.5,64;6,64;31.3,64;32,64;124,64"}, {"size", 20}}));
        VERIFY_BETWEEN(largestDifference(cut, whole), 0, 1e-4);
        const auto [lowest, highest] = std::ranges::minmax(whole.row(64).subspan(20, 90));
        VERIFY_BETWEEN(lowest / highest, 0.98, 1);
    }

    void aStrokeMayLeaveTheMap() {
        const Grid middle = rockAfter(flatRock(square), dab());
        const Grid corner = rockAfter(flatRock(square), dab({{"path", "-3,130"}}));
        QVERIFY(corner[128][0] == 2 && corner[120][12] == middle[54][79] && corner[128][128] == 0);
        const Grid wrapped = rockAfter(flatRock({square.size, 1, Edges::Wrap}), dab({{"path", "-129,258"}}));
        QVERIFY(wrapped == cutOut(middle, {64, 64, square.size}, Edges::Wrap));

        const Desert desert = hills(square);
        for (const Choice& action : brushTable().parameters()[1].choices) {
            const Edit away = stamp("wedge.png", {{"action", action.key}, {"path", "-500,0;-90000000,9"}});
            QVERIFY(after(desert, away) == desert);
            VERIFY_CONTAINS(notesFrom(desert, away), "off the map");
            for (const double size : {0.1, 30.0, 100000.0})
                for (const Desert& ground : {desert, hills({{16, 40}, 1, Edges::Wrap})})
                    QVERIFY(std::isfinite(largestOf(rockAfter(
                        ground,
                        stamp("wedge.png",
                              {{"action", action.key}, {"path", "-40,-14.5;9,3;170,-14.5"}, {"size", size}})))));
        }
    }

    void aStrokeTellsOfAllThatItWritesBeforehand() {
        for (const Edges edges : {Edges::Open, Edges::Wrap}) {
            const Desert before = after(hills({square.size, 1, edges}), {"sand", {}});
            Desert desert = before;
            std::vector<std::tuple<Layer, Region, Grid>> kept;
            Stroke stroke(brushTable().with({{"layer", "sand"}, {"size", 20}}));
            for (const Point at : {Point{100, 5}, Point{140, -4}, Point{120, 60}})
                stroke.extend(desert, {at}, [&](Layer layer, const Region& region) {
                    QVERIFY(region.size.samples() <= 21 * 21);
                    kept.emplace_back(layer, region, cutOut(desert.layer(layer), region, edges));
                });
            QVERIFY(!(desert == before));
            for (; !kept.empty(); kept.pop_back()) {
                const auto& [layer, region, values] = kept.back();
                pasteIn(desert.touchUp(layer), values, region, edges);
            }
            QVERIFY(desert == before);
        }
    }

    void aStampIsReadFromAnyKindOfFile() {
        QVERIFY(wedgeImage(QImage::Format_Grayscale8).save(folder_.filePath("coarse.png")));
        QVERIFY(wedgeImage(QImage::Format_RGB32).save(folder_.filePath("colour.png")));
        // It is 80 m by 40 m, about the middle.
        const Grid expected = gridOf(square.size, [](int x, int y) {
            return std::abs(x - 64) < 40 && std::abs(y - 64) < 20 ? 8 * wedge((x - 24) / 2.0, (y - 44) / 2.0) : 0;
        });
        for (const char* name : {"wedge.png", "coarse.png", "colour.png"})
            VERIFY_BETWEEN(largestDifference(rockAfter(flatRock(square), stamp(name)), expected), 0, 1e-4);

        writeFile(folder_.filePath("raw.R32"), rawBytes(gridOf({801, 801}, [](int x, int) { return x - 900; })));
        const Grid raw = rockAfter(flatRock(square), stamp("raw.R32", {{"height", -8}}));
        VERIFY_NEAR(raw[30][84], -6, 0.02);
    }

    void aStampTurnsClockwiseAndFadesAtItsEdges() {
        const Grid upright = rockAfter(flatRock(square), stamp("wedge.png", {{"falloff", 0.5}}));
        const Grid turned = rockAfter(flatRock(square), stamp("wedge.png", {{"falloff", 0.5}, {"angle", 90}}));
        VERIFY_BETWEEN(
            largestDifference(turned, gridOf(square.size, [&](int x, int y) { return upright[128 - x][y]; })), 0, 1e-4);
        VERIFY_NEAR(upright[64][99], 8 * wedge(37.5, 10) / 2, 1e-4);
    }

    void aBadStampOrPathIsNamed() {
        writeFile(folder_.filePath("text.png"), "not a picture");
        writeFile(folder_.filePath("cut.png"), contentsOf(folder_.filePath("wedge.png")).left(70));
        writeFile(folder_.filePath("empty.r32"), {});
        writeFile(folder_.filePath("oblong.r32"), rawBytes(Grid({20, 30})));
        writeFile(folder_.filePath("nan.r32"), rawBytes(Grid({20, 20}, NAN)));
        QVERIFY(wedgeImage(QImage::Format_RGB32).copy(0, 0, 9, 1).save(folder_.filePath("line.png")));
        Desert desert = flatRock(square);
        const auto errorFor = [&](const Edit& edit) { return errorFrom([&] { applyEdit(desert, edit); }); };
        for (const char* name :
             {"missing.png", "text.png", "cut.png", "line.png", "empty.r32", "oblong.r32", "nan.r32"})
            VERIFY_CONTAINS(errorFor(stamp(name)), name);
        VERIFY_CONTAINS(errorFor(dab({{"action", "stamp"}})), "needs a heightmap");
        VERIFY_CONTAINS(errorFor({"brush", {}}), "needs a path");
        for (const char* path : {"1", "1,2,3", "1,2;x,4", "nan,0"})
            VERIFY_CONTAINS(errorFor(dab({{"path", path}})), "Each point of path");
        QVERIFY(desert == flatRock(square));
    }
};

QTEST_GUILESS_MAIN(BrushTest)
#include "brush_test.moc"
