// Subdivision, and the tools that adjust heights.
#include "core/grid/slope.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr MapGeometry square{{257, 257}, 1};

/// From 0 m in the west to 256 m in the east.
Desert ramp() {
    return rockOf(square, [](Point place) { return place.east; });
}

double errorOnRamp(const Edit& edit, const std::function<double(double)>& expected) {
    return largestDifference(rockAfter(ramp(), edit), gridOf(square.size, [&](int x, int) { return expected(x); }));
}

double roughnessOf(const Grid& rock) {
    return meanOf(steepnessOf(rock, square));
}

} // namespace

class ReliefTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void subdivisionHasNoCreasesAlongTheGrid_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<double>("roughness");
        for (const QString tool : {"subdivision", "subdivision2"})
            for (const double roughness : {0.35, 0.5, 0.7})
                QTest::addRow("%s %g", qPrintable(tool), roughness) << tool << roughness;
    }

    void subdivisionHasNoCreasesAlongTheGrid() {
        QFETCH(QString, tool);
        QFETCH(double, roughness);
        // Diamond-square kinks most along the lines that its first cuts make.
        for (const MapGeometry& map : {square, MapGeometry{{256, 256}, 1, Edges::Wrap}}) {
            std::vector<double> kinks(map.size.width);
            for (int seed = 0; seed < 8; ++seed) {
                const Grid rock = rockAfter(flatRock(map), {tool, {{"roughness", roughness}, {"seed", seed}}});
                for (const Grid& turned : {rock, transposed(rock)})
                    std::ranges::transform(kinks, kinksByColumn(turned), kinks.begin(), std::plus<>());
            }
            for (int x = 16; x < 256; x += 16)
                VERIFY_NEAR(kinks[x] / (std::accumulate(&kinks[x - 8], &kinks[x + 8], 0.0) / 16), 1, 0.25);
        }
    }

    void subdivisionFillsItsHeight() {
        for (const char* tool : {"subdivision", "subdivision2"}) {
            const ValueRange range = rangeOf(rockAfter(hills({{150, 70}, 3}), {tool, {{"base", -10}, {"height", 50}}}));
            VERIFY_NEAR(range.min, -10, 1e-4);
            VERIFY_NEAR(range.max, 40, 1e-4);
        }
    }

    void subdivisionFollowsItsControls() {
        const Desert flat = flatRock(square);
        const Desert first = after(flat, {"subdivision", {}});
        const Grid hump = changeFrom(first, {"subdivision", {{"centre", 25}}});
        VERIFY_NEAR(hump[128][128], 25, 1e-4);
        VERIFY_NEAR(hump[0][128], 0, 1e-4);
        QVERIFY(roughnessOf(rockAfter(flat, {"subdivision", {{"roughness", 0.7}}})) > 2 * roughnessOf(first.height()));

        const Grid even = rockAfter(flat, {"subdivision2", {{"distribution", 1}, {"height", 1}}});
        const Grid cubed = gridOf(square.size, [&](int x, int y) { return std::pow(even[y][x], 3); });
        VERIFY_BETWEEN(
            largestDifference(rockAfter(flat, {"subdivision2", {{"distribution", 3}, {"height", 1}}}), cubed), 0, 1e-5);
    }

    void eachGainHoldsWavesHalfAsLongAsTheLast() {
        const auto slopeOfWaves = [](int wanted) {
            ParameterValues values{{"distribution", 1}};
            for (int level = 1; level <= 12; ++level)
                values[QString("gain-%1").arg(level)] = level == wanted ? 1 : 0;
            return roughnessOf(rockAfter(flatRock(square), {"subdivision2", values}));
        };
        for (int level = 3; level <= 5; ++level)
            VERIFY_NEAR(slopeOfWaves(level + 1) / slopeOfWaves(level), 2, 0.5);
        QCOMPARE(slopeOfWaves(0), 0);
    }

    void contrastScalesAboutTheMean() {
        QCOMPARE(errorOnRamp({"contrast", {}}, [](double x) { return x; }), 0);
        QCOMPARE(errorOnRamp({"contrast", {{"contrast", 0.25}, {"brightness", 7}}},
                             [](double x) { return 135 + (x - 128) / 4; }),
                 0);
        QCOMPARE(errorOnRamp({"contrast", {{"contrast", -1}}}, [](double x) { return 256 - x; }), 0);
        const Edit stretch{"contrast", {{"mode", "stretch"}, {"lowest", -8}, {"highest", 24}}};
        QCOMPARE(errorOnRamp(stretch, [](double x) { return x / 8 - 8; }), 0);
        VERIFY_CONTAINS(notesFrom(flatRock(square, 3), stretch), "flat");
        QVERIFY(rockAfter(flatRock(square, 3), stretch) == Grid(square.size, -8));
    }

    void thresholdClipsAndRoundsTheCorners() {
        const ParameterValues limits{{"floor", 50}, {"ceiling", 200}};
        QCOMPARE(errorOnRamp({"threshold", limits}, [](double x) { return std::clamp(x, 50.0, 200.0); }), 0);
        const Grid rounded = rockAfter(ramp(), {"threshold", with(limits, {{"rounding", 20}})});
        for (const auto& [x, height] : {std::pair{30, 50}, {50, 55}, {70, 70}, {180, 180}, {200, 195}, {220, 200}})
            VERIFY_NEAR(rounded[9][x], height, 1e-4);
        const Edit crossed{"threshold", {{"floor", 90}, {"ceiling", 60}}};
        QCOMPARE(errorOnRamp(crossed, [](double) { return 60; }), 0);
        VERIFY_CONTAINS(notesFrom(ramp(), crossed), "floor is above the ceiling");
    }

    void terracesAreLevelBenches() {
        const Grid rock = rockAfter(ramp(), {"terraces", {{"levels", 5}, {"variation", 0}, {"steepness", 1}}});
        for (int x = 0; x <= 256; ++x)
            if (std::abs(x % 64 - 32) > 4)
                VERIFY_NEAR(rock[3][x], 64 * std::round(x / 64.0), 1e-4);
        for (int seed = 0; seed < 5; ++seed)
            QVERIFY(std::ranges::is_sorted(rockAfter(ramp(), {"terraces", {{"variation", 1}, {"seed", seed}}}).row(0)));
        VERIFY_BETWEEN(errorOnRamp({"terraces", {{"steepness", 0}}}, [](double x) { return x; }), 0, 1e-4);
        VERIFY_CONTAINS(notesFrom(flatRock(square), {"terraces", {}}), "flat");
    }

    void smoothAndSharpenScaleAWaveAsAGaussianDoes() {
        constexpr double wavenumber = 2 * std::numbers::pi / 64;
        for (const double cell : {0.5, 2.0}) {
            const Desert wave =
                rockOf({{256, 32}, cell, Edges::Wrap}, [](Point place) { return std::cos(wavenumber * place.east); });
            const auto crest = [&](const Edit& edit) { return rockAfter(wave, edit)[5][0]; };
            for (const double radius : {5.0, 12.0, 30.0}) {
                const double lost = 1 - std::exp(-std::pow(wavenumber * radius / 2, 2) / 2);
                VERIFY_NEAR(crest({"smooth", {{"radius", radius}}}), 1 - lost, 0.06 * lost);
                VERIFY_NEAR(crest({"smooth", {{"radius", radius}, {"strength", 0.5}}}), 1 - lost / 2, 0.03 * lost);
                VERIFY_NEAR(crest({"sharpen", {{"radius", radius}, {"strength", 2}}}), 1 + 2 * lost, 0.12 * lost);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ReliefTest)
#include "relief_test.moc"
