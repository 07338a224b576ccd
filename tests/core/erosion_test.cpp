#include "core/grid/per_sample.h"
#include "core/grid/region.h"
#include "core/grid/slope.h"
#include "core/support/angles.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

Point fromCentre(const MapGeometry& map, Point place) {
    return place - map.extent() * 0.5;
}

Desert cone(const MapGeometry& map, double radius, double angle) {
    return rockOf(
        map, [&](Point place) { return slopeOf(angle) * std::max(radius - fromCentre(map, place).length(), 0.0); });
}

/// The mean depth worn off a cone in each of `count` equal sectors, the first of them centred on east.
std::vector<double> wearBySector(const Grid& change, const MapGeometry& map, double radius, int count) {
    std::vector<double> wear(count);
    std::vector<double> samples(count);
    for (int y = 0; y < map.size.height; ++y) {
        for (int x = 0; x < map.size.width; ++x) {
            if (const Point way = fromCentre(map, {x * map.cell, y * map.cell}); way.length() < radius) {
                const auto sector = std::lround((degrees(std::atan2(way.south, way.east)) / 360 + 1) * count) % count;
                wear[sector] += std::max(-change[y][x], 0.0F);
                ++samples[sector];
            }
        }
    }
    std::ranges::transform(wear, samples, wear.begin(), std::divides<>());
    return wear;
}

/// How far the one farthest from their mean is from it, as a share of it.
double spreadOf(const std::vector<double>& values) {
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
    const auto [least, most] = std::ranges::minmax(values);
    return std::max(most - mean, mean - least) / mean;
}

double wearOf(const Grid& change) {
    return meanOf(gridOf(change.size(), [&](int x, int y) { return std::max(-change[y][x], 0.0F); }));
}

constexpr MapGeometry small{{129, 129}, 1};

Edit shower(const ParameterValues& changes = {}) {
    return {"rain", with({{"drops", 15000}, {"size", 1}}, changes)};
}

} // namespace

class ErosionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rainWearsEveryBearingOfAConeAlike_data() {
        QTest::addColumn<double>("angle");
        QTest::addColumn<int>("drops");
        QTest::newRow("gentle") << 15.0 << 300000;
        QTest::newRow("steep") << 45.0 << 300000;
        QTest::newRow("brief") << 30.0 << 50000;
    }

    void rainWearsEveryBearingOfAConeAlike() {
        QFETCH(double, angle);
        QFETCH(int, drops);
        constexpr MapGeometry map{{512, 512}, 1};
        constexpr double radius = 230;
        const Desert desert = cone(map, radius, angle);
        // A sector of 5° is about one gully wide, so only the sum of several showers tells a bias from chance.
        std::vector<double> narrow(72);
        for (int seed = 1; seed <= 6; ++seed) {
            const Grid change = changeFrom(desert, {"rain", {{"drops", drops}, {"seed", seed}}});
            for (const int sectors : {16, 36})
                VERIFY_BETWEEN(spreadOf(wearBySector(change, map, radius, sectors)), 0, 0.15);
            std::ranges::transform(narrow, wearBySector(change, map, radius, 72), narrow.begin(), std::plus<>());
        }
        VERIFY_BETWEEN(spreadOf(narrow), 0, 0.15);
    }

    void rainCutsGulliesAndLeavesFansBelow() {
        const Grid change = changeFrom(cone({{513, 513}, 1}, 200, 30), {"rain", {}});
        const auto roundAt = [&](double radius) {
            return gridOf({720, 1}, [&](int step, int) {
                const double angle = radians(step / 2.0);
                return interpolate(change, 256 + radius * std::cos(angle), 256 + radius * std::sin(angle), Edges::Open);
            });
        };
        // The deepest gully is more than twice as deep as the wear on the ridges.
        const ValueRange flank = rangeOf(roundAt(160));
        VERIFY_BETWEEN(flank.min, -20, std::min(2 * flank.max, -1.0F));
        VERIFY_BETWEEN(meanOf(roundAt(205)), 0.5, 20);
    }

    void rainLeavesGroundUnderTheThreshold() {
        for (const double size : {0.3, 1.0, 3.0}) {
            const Desert desert = hills(small);
            const Grid slope = steepnessOf(desert.layer(Layer::Bedrock), small);
            const Grid change = changeFrom(desert, shower({{"threshold", 20}, {"size", size}}));
            const auto gentle = [&](int x, int y) { return slope[y][x] < slopeOf(20); };
            VERIFY_BETWEEN(countOf(small.size, gentle), 3000, 14000);
            QCOMPARE(countOf(small.size, [&](int x, int y) { return gentle(x, y) && change[y][x] != 0; }), 0);
            QVERIFY(countOf(small.size, [&](int x, int y) { return change[y][x] != 0; }) > 2000);
        }
        QCOMPARE(largestOf(changeFrom(flatRock(small, 12), shower())), 0);
    }

    void moreRainAndSofterRockWearMore() {
        const Desert desert = cone(small, 60, 30);
        const auto wear = [&](const ParameterValues& changes) { return wearOf(changeFrom(desert, shower(changes))); };
        const double usual = wear({});
        QVERIFY(wear({{"drops", 30000}}) > 1.4 * usual);
        QVERIFY(wear({{"strength", 1}}) > 1.4 * usual);
        QVERIFY(wear({{"hardness", 0.9}}) < 0.6 * usual);
        VERIFY_BETWEEN(wear({{"strength", 0}}), 0, 1e-4);
        VERIFY_BETWEEN(wear({{"hardness", 1}}), 0, 1e-4);
    }

    void rainRespectsTheHardnessLayer() {
        for (const double size : {1.0, 3.0}) {
            const auto westWear = [&](double hardness) {
                Desert desert = cone(small, 60, 30);
                desert.replace(Layer::Hardness, gridOf(small.size, [&](int x, int) { return x < 64 ? hardness : 0; }));
                const Grid change = changeFrom(desert, shower({{"size", size}, {"drops", int(15000 / size / size)}}));
                return wearOf(gridOf({64, 129}, [&](int x, int y) { return change[y][x]; }));
            };
            VERIFY_BETWEEN(westWear(0.8) / westWear(0), 0.1, 0.6);
            QCOMPARE(westWear(1), 0);
        }
    }

    void rainDigsNoMoatBehindMaskedGround() {
        constexpr MapGeometry map{{257, 257}, 1};
        Desert slope = rockOf(map, [](Point place) { return 0.6 * place.south; });
        slope.replace(Layer::Mask, gridOf(map.size, [](int, int y) { return y > 128; }));
        const Grid rock = rockAfter(slope, {"rain", {{"drops", 60000}, {"size", 1}}});
        VERIFY_BETWEEN(rock[128][0] - rangeOf(cutOut(rock, {0, 129, {257, 128}}, map.edges)).min, -1, 1);
        QVERIFY(wearOf(mapped(std::minus<>(), rock, slope.layer(Layer::Bedrock))) > 0.2);
    }

    void gravityConservesRock() {
        for (int seed = 0; seed < 8; ++seed) {
            Desert desert = hills({{90, 70}, 0.5, seed % 2 == 0 ? Edges::Open : Edges::Wrap}, seed);
            if (seed >= 4) {
                applyEdit(desert, {"strata", {{"thickness", 2}}});
                desert.replace(Layer::Mask, gridOf({90, 70}, [](int x, int y) { return (x + y) % 30 / 29.0; }));
            }
            const Grid change = changeFrom(desert, {"gravity", {{"threshold", 10}, {"steps", 200}}});
            QVERIFY(wearOf(change) > 0.01);
            VERIFY_NEAR(meanOf(change) / wearOf(change), 0, 1e-5);
        }
    }

    void gravitySlumpsASpireIntoARoundConeAtTheThreshold() {
        const Desert spire = cone(small, 20, 75);
        const Grid rock = rockAfter(spire, {"gravity", {{"threshold", 35}, {"steps", 5000}}});
        VERIFY_NEAR(degrees(std::atan(largestOf(steepnessOf(rock, small)))), 35, 1.5);
        // The same volume, at the gentler slope.
        const double radius = 20 * std::cbrt(slopeOf(75) / slopeOf(35));
        VERIFY_BETWEEN(largestDifference(rock, cone(small, radius, 35).layer(Layer::Bedrock)), 0, 1);
    }

    void gravityLeavesGentleAndHardRock() {
        Desert desert = cone(small, 40, 50);
        QCOMPARE(largestOf(changeFrom(desert, {"gravity", {{"threshold", 55}}})), 0);
        const Edit slump{"gravity", {{"threshold", 30}}};
        const double soft = wearOf(changeFrom(desert, slump));
        desert.replace(Layer::Hardness, Grid(small.size, 0.3F));
        VERIFY_BETWEEN(wearOf(changeFrom(desert, slump)) / soft, 0.05, 0.7);
        desert.replace(Layer::Hardness, Grid(small.size, 1));
        QCOMPARE(largestOf(changeFrom(desert, slump)), 0);
    }
};

QTEST_GUILESS_MAIN(ErosionTest)
#include "erosion_test.moc"
