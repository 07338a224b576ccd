// Craters, mesas, strata and cracks.
#include "core/grid/patches.h"
#include "core/grid/slope.h"
#include "core/support/angles.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr MapGeometry square{{257, 257}, 1};

/// One landform in the middle of the square.
Edit one(const QString& tool, double diameter, const ParameterValues& changes = {}) {
    return {tool, with({{"at", "128,128"}, {"min-diameter", diameter}, {"max-diameter", diameter}}, changes)};
}

/// For each patch of touching samples that pass the test, how many it has.
std::vector<int> patchesOf(GridSize size, const std::function<bool(int, int)>& passes) {
    const Grid passed = gridOf(size, passes);
    std::vector<int> areas;
    forEachPatch(passed, [&](std::span<const Sample> patch) {
        if (passed[patch[0].y][patch[0].x] > 0)
            areas.push_back(int(patch.size()));
    });
    return areas;
}

/// Rises 1 m for each metre southward.
Desert ramp() {
    return rockOf(square, [](Point place) { return place.south; });
}

} // namespace

class LandformsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCraterHasItsProfile_data() {
        // Heights are in depths of the floor, and radii run to the end of the ejecta.
        QTest::addColumn<double>("centre");
        QTest::addColumn<double>("rim");
        QTest::addColumn<double>("rimAt");
        QTest::addColumn<double>("shallowest");
        QTest::addColumn<double>("deepest");
        QTest::newRow("bowl") << -1.0 << 0.40 << 0.81 << 0.20 << 0.25;
        QTest::newRow("peak") << -0.48 << 0.34 << 0.83 << 0.12 << 0.15;
        QTest::newRow("irregular") << -0.59 << 0.29 << 0.82 << 0.07 << 0.12;
    }

    void aCraterHasItsProfile() {
        QFETCH(double, centre);
        QFETCH(double, rim);
        QFETCH(double, rimAt);
        QFETCH(double, shallowest);
        QFETCH(double, deepest);
        const QString profile = QTest::currentDataTag();
        const Grid rock = rockAfter(flatRock(square), one("craters", 200, {{"profile", profile}, {"rim-noise", 0}}));
        const std::span<const float> section = rock.row(128).subspan(128);
        const auto [floor, crest] = std::ranges::minmax_element(section);
        VERIFY_NEAR(section[0] / -*floor, centre, 0.02);
        VERIFY_NEAR(*crest / -*floor, rim, 0.02);
        VERIFY_NEAR(double(crest - section.begin()) / 100, rimAt, 0.011);
        VERIFY_BETWEEN((*crest - *floor) / 200, shallowest, deepest);
        QVERIFY(section[99] > 0 && section[100] == 0);
        VERIFY_NEAR(rock[128 - 48][128 - 36], section[60], 1e-4);
        if (profile == "peak")
            VERIFY_NEAR(double(floor - section.begin()) / 100, 0.25, 0.02);
        if (profile == "irregular")
            VERIFY_BETWEEN((section[56] - section[54]) / (section[42] - section[40]), 0, 0.2);
    }

    void rimNoiseMakesACraterRagged() {
        const auto lopsidedness = [](double noise) {
            const Grid rock = rockAfter(flatRock(square), one("craters", 200, {{"rim-noise", noise}}));
            return largestDifference(rock, transposed(rock));
        };
        VERIFY_BETWEEN(lopsidedness(0), 0, 1e-4);
        VERIFY_BETWEEN(lopsidedness(0.3), 1, 0.5 * lopsidedness(1));
    }

    void aCraterKeepsOnlyTheFineRelief() {
        const Desert rough = rockOf(square, [](Point place) { return std::sin(place.east * 1.5); });
        const auto kept = [&](double detail) {
            const Edit crater = one("craters", 200, {{"keep-detail", detail}});
            const Grid over = rockAfter(rough, crater);
            const Grid plain = rockAfter(flatRock(square), crater);
            return largestOf(
                gridOf({40, 40}, [&](int x, int y) { return over[y + 108][x + 108] - plain[y + 108][x + 108]; }));
        };
        // A wide blur works on a reduced grid, whose tent filter lets through up to 4.7% of a short wave.
        VERIFY_NEAR(kept(0), 0, 0.047);
        VERIFY_NEAR(kept(8), 1, 0.047);
    }

    void scatteredCratersHaveTheCountAndSizesAskedFor() {
        constexpr MapGeometry wide{{1025, 1025}, 1};
        const auto diameters = [&](double least, double most, double distribution) {
            const Grid rock = rockAfter(flatRock(wide), {"craters",
                                                         {{"count", 30},
                                                          {"min-diameter", least},
                                                          {"max-diameter", most},
                                                          {"distribution", distribution},
                                                          {"rim-noise", 0}}});
            std::vector<double> found;
            for (const int area : patchesOf(wide.size, [&](int x, int y) { return rock[y][x] != 0; }))
                found.push_back(std::sqrt(4 * area / std::numbers::pi));
            std::ranges::sort(found);
            return found;
        };
        const std::vector<double> equal = diameters(10, 10, 1);
        QCOMPARE(equal.size(), 30);
        VERIFY_NEAR(equal[15], 10, 0.3);
        VERIFY_NEAR(equal.back(), 10, 0.3);
        const std::vector<double> mostlySmall = diameters(6, 18, 5);
        const std::vector<double> mostlyLarge = diameters(6, 18, 0.2);
        VERIFY_BETWEEN(mostlySmall[15], 5.7, 8);
        VERIFY_BETWEEN(mostlyLarge[15], 14, 18.3);
        VERIFY_BETWEEN(mostlyLarge.back(), 17, 18.3);
        QVERIFY(diameters(18, 6, 5) == mostlySmall);
    }

    void theReliefLimitKeepsCratersOffAFault() {
        for (int seed = 0; seed < 6; ++seed) {
            const Desert desert = after(flatRock({square.size, 2}), {"fault", {{"throw", 30}, {"seed", seed}}});
            const Grid& rock = desert.layer(Layer::Bedrock);
            const auto onScarp = [&](const Edit& edit) {
                const Grid change = changeFrom(desert, edit);
                return countOf(square.size,
                               [&](int x, int y) { return change[y][x] != 0 && std::abs(rock[y][x] - 15) < 9; });
            };
            const Edit careful{"craters", {{"count", 40}, {"max-relief", 5}, {"seed", seed}}};
            QCOMPARE(onScarp(careful), 0);
            QCOMPARE(notesFrom(desert, careful), "");
            QVERIFY(onScarp({"craters", {{"count", 40}, {"seed", seed}}}) > 0);
        }
    }

    void cratersThatCannotBePlacedAreCounted() {
        const Edit none{"craters", {{"count", 7}, {"max-relief", 1}}};
        VERIFY_CONTAINS(notesFrom(ramp(), none), "7 of 7 could not be placed");
        QVERIFY(after(ramp(), none) == ramp());

        // On this slope, only those narrower than the limit suit.
        constexpr MapGeometry wide{{1025, 1025}, 1};
        const Desert slope = rockOf(wide, [](Point place) { return place.south; });
        const Edit some{"craters", {{"count", 20}, {"min-diameter", 6}, {"max-diameter", 24}, {"max-relief", 10}}};
        const Grid change = changeFrom(slope, some);
        const auto placed = int(patchesOf(wide.size, [&](int x, int y) { return change[y][x] != 0; }).size());
        VERIFY_BETWEEN(placed, 3, 17);
        VERIFY_CONTAINS(notesFrom(slope, some), QString("%1 of 20").arg(20 - placed));
    }

    void aLandformMayBeLargerThanTheMapOrOffIt() {
        for (const Edges edges : {Edges::Open, Edges::Wrap}) {
            const Desert desert = flatRock({square.size, 1, edges});
            VERIFY_BETWEEN(rockAfter(desert, one("craters", 5000))[128][128], -800, -30);
            VERIFY_BETWEEN(largestOf(rockAfter(desert, one("craters", 5000))), 30, 800);
            QCOMPARE(rockAfter(desert, one("mesas", 5000))[128][128], 40);
            QCOMPARE(largestOf(rockAfter(desert, one("mesas", 5000))), 40);
        }
        for (const char* tool : {"craters", "mesas"})
            QCOMPARE(largestOf(rockAfter(flatRock(square), one(tool, 50, {{"at", "-900,40"}}))), 0);
    }

    void aMesaHasAFlatHardCapACliffAndTalus() {
        const Edit mesa = one("mesas", 80, {{"ragged", 0}, {"height", 40}, {"talus", 30}, {"hardness", 0.75}});
        const Desert desert = after(flatRock(square, 5), mesa);
        const Grid& rock = desert.layer(Layer::Bedrock);
        VERIFY_NEAR(countOf(square.size, [&](int x, int y) { return rock[y][x] == 45; }), std::numbers::pi * 1600, 40);
        VERIFY_NEAR(rock[128][128 + 45], 25, 0.5);
        VERIFY_NEAR(degrees(std::atan(steepnessOf(rock, square)[128][128 + 55])), 30, 0.5);
        QCOMPARE(rock[128][250], 5);
        QCOMPARE(desert.layer(Layer::Hardness)[128][128 + 41], 0.75F);
        QCOMPARE(desert.layer(Layer::Hardness)[128][128 + 55], 0);

        const Grid sloping = rockAfter(ramp(), one("mesas", 80, {{"ragged", 0}, {"height", 10}}));
        QVERIFY(sloping[95][128] == 138 && sloping[160][128] == 138);
    }

    void aMesaHasNoSpiresOrPinholes() {
        for (int seed = 0; seed < 30; ++seed) {
            const Grid rock = rockAfter(
                flatRock(square), one("mesas", 40 + 4 * seed, {{"ragged", seed % 2 == 0 ? 0.5 : 1}, {"seed", seed}}));
            QCOMPARE(largestOf(rock), 40);
            for (const bool cap : {true, false})
                VERIFY_BETWEEN(
                    std::ranges::min(patchesOf(square.size, [&](int x, int y) { return (rock[y][x] == 40) == cap; })),
                    20, square.size.samples());
        }
    }

    void strataFillTheHardnessLayerInBeds() {
        const Desert desert =
            after(ramp(), {"strata", {{"thickness", 16}, {"variation", 0}, {"hardness", 0.5}, {"ledges", 0}}});
        VERIFY_BETWEEN(largestDifference(desert.layer(Layer::Bedrock), ramp().layer(Layer::Bedrock)), 0, 1e-4);
        const Grid& hardness = desert.layer(Layer::Hardness);
        QCOMPARE(patchesOf(square.size, [&](int x, int y) { return hardness[y][x] > 0; }).size(), 16);
        for (int bed = 0; bed < 16; ++bed)
            QVERIFY(hardness[16 * bed + 3][bed] == 0 && hardness[16 * bed + 11][200] == 0.5F);
    }

    void tiltedStrataDipTowardsTheirBearing() {
        // Ground that falls as the beds do stays in one bed, and ground that falls the other way crosses many.
        const Desert slope =
            rockOf(square, [](Point place) { return slopeOf(20) * (place.south - place.east) / std::numbers::sqrt2; });
        const auto variety = [&](double towards) {
            const ValueRange range =
                rangeOf(changeFrom(slope, {"strata", {{"dip", 20}, {"towards", towards}}}, Layer::Hardness));
            return range.max - range.min;
        };
        VERIFY_BETWEEN(variety(45), 0, 1e-3);
        VERIFY_BETWEEN(variety(225), 0.7, 0.85);
    }

    void hardBedsStandOutAsLedges() {
        const Desert desert = after(ramp(), {"strata", {{"thickness", 32}, {"ledges", 0.6}}});
        const Grid slope = steepnessOf(desert.layer(Layer::Bedrock), square);
        const Grid& hardness = desert.layer(Layer::Hardness);
        VERIFY_BETWEEN(largestOf(slope), 2, 4);
        const Grid softSlope = gridOf(square.size, [&](int x, int y) { return hardness[y][x] == 0 ? slope[y][x] : 0; });
        QVERIFY(largestOf(softSlope) < largestOf(slope));
    }

    void cracksPartTheRockIntoPlates() {
        constexpr MapGeometry wide{{401, 401}, 1};
        const auto cracked = [&](const ParameterValues& changes) {
            return rockAfter(flatRock(wide),
                             {"cracks", with({{"size", 50}, {"scales", 1}, {"depth", 3}, {"lift", 0}}, changes)});
        };
        const auto platesIn = [&](const Grid& rock) {
            return double(patchesOf(wide.size, [&](int x, int y) { return rock[y][x] == 0; }).size());
        };
        const auto crackArea = [&](const Grid& rock) {
            return double(countOf(wide.size, [&](int x, int y) { return rock[y][x] < 0; }));
        };
        const Grid rock = cracked({});
        VERIFY_NEAR(rangeOf(rock).min, -3, 0.01);
        QCOMPARE(rangeOf(rock).max, 0);
        // Eight a side, and some that the edges cut.
        VERIFY_BETWEEN(platesIn(rock), 64, 100);
        QVERIFY(platesIn(cracked({{"scales", 2}})) > 5 * platesIn(rock));
        VERIFY_NEAR(crackArea(cracked({{"width", 10}})) / crackArea(rock), 1.9, 0.1);
        VERIFY_BETWEEN(rangeOf(cracked({{"lift", 2}})).max, 0.8, 2);
        VERIFY_CONTAINS(notesFrom(flatRock(square), {"cracks", {{"size", 2}}}), "too small");
    }
};

QTEST_GUILESS_MAIN(LandformsTest)
#include "landforms_test.moc"
