#include "core/operations/presets.h"
#include "core/simulation/mature.h"
#include "core/simulation/scales.h"
#include "core/simulation/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"

using namespace khamsin;
using namespace khamsin::test;

class DuneSizeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void grownDunesKeepTheirSizeAndStaySinuous_data() {
        QTest::addColumn<ParameterValues>("settings");
        QTest::addColumn<int>("side");
        QTest::addRow("smallest") << ParameterValues{{"dunes.size", 25}, {"wind.from", 20}} << 256;
        QTest::addRow("default") << ParameterValues{} << 384;
        QTest::addRow("open") << ParameterValues{{"map.edges", "open"}, {"wind.from", 300}} << 384;
        QTest::addRow("large") << ParameterValues{{"dunes.size", 90}} << 512;
    }

    void grownDunesKeepTheirSizeAndStaySinuous() {
        QFETCH(ParameterValues, settings);
        QFETCH(int, side);
        const double size = wrapping(settings).dunes.size;
        Desert desert = sandSheet({side, side}, 1, size / 7, wrapping(settings));
        QVERIFY(growDunes(desert));
        Simulation simulation(desert);
        for (int steps = 0; steps <= 30000; steps += 5000) {
            simulation.run(steps > 0 ? 5000 : 0);
            const DuneMeasures dunes = measureDunes(desert);
            qInfo("after %d steps: %.1f m apart, straightness %.2f", steps, dunes.spacing, dunes.straightness);
            VERIFY_NEAR(dunes.spacing, size, 0.25 * size);
            VERIFY_BETWEEN(dunes.straightness, 0.3, 0.8);
        }
    }

    void plainStepsReachTheSizeToo() {
        Desert desert = sandSheet({384, 256}, 1, 7, wrapping());
        Simulation(desert).run(6000);
        VERIFY_NEAR(measureDunes(desert).spacing, 50, 12.5);
    }

    void sizeIsInMetresWhateverTheCell() {
        for (const double cell : {0.5, 1.0, 2.0, 3.0}) {
            const int side = int(600 / cell);
            Desert desert = sandSheet({side, side / 2}, cell, 12, wrapping({{"dunes.size", 80}}));
            QVERIFY(growDunes(desert));
            VERIFY_NEAR(measureDunes(desert).spacing, 80, 20);
        }
    }

    void sizeHoldsAtTheEndsOfTheSlopeSliders() {
        for (const auto& [repose, ramp] : {std::pair{25, 0.2}, {45, 0.7}}) {
            Desert desert = sandSheet({384, 384}, 1, 12, wrapping({{"sand.repose", repose}, {"sand.ramp", ramp}}));
            QVERIFY(growDunes(desert));
            for (const int steps : {0, 10000}) {
                Simulation(desert).run(steps);
                qInfo("%.1f m apart", measureDunes(desert).spacing);
                VERIFY_NEAR(measureDunes(desert).spacing, 50, 12.5);
            }
        }
    }

    void oneMapHoldsTwoSizes() {
        Desert desert = sandSheet({512, 512}, 1, 10, wrapping({{"dunes.size", 32}}));
        desert.replace(Layer::DuneScale, gridOf({512, 512}, [](int, int y) { return y < 200 ? 1 : 2.5; }));
        QVERIFY(growDunes(desert));
        for (const int steps : {0, 10000}) {
            Simulation(desert).run(steps);
            VERIFY_NEAR(measureDunes(desert, 30, 170).spacing, 32, 8);
            VERIFY_NEAR(measureDunes(desert, 250, 462).spacing, 80, 20);
        }
    }

    void dunesShrinkWhenTheSizeDoes() {
        Desert desert = sandSheet({384, 256}, 1, 10, wrapping({{"dunes.size", 90}}));
        QVERIFY(growDunes(desert));
        desert.setSettings(wrapping({{"dunes.size", 35}}));
        Simulation(desert).run(6000);
        VERIFY_NEAR(measureDunes(desert).spacing, 35, 0.25 * 35);
    }

    void growingKeepsTheSandAndTheRock() {
        for (const double depth : {0.5, 9.0}) {
            Desert desert = sandSheet({301, 230}, 1, depth, wrapping({{"dunes.size", 100}}));
            const Grid rock = gridOf({301, 230}, [](int x, int y) { return std::hypot(x - 90, y - 99) < 20 ? 15 : 0; });
            desert.replace(Layer::Bedrock, rock);
            const double before = totalSand(desert);
            QVERIFY(growDunes(desert));
            VERIFY_NEAR(totalSand(desert) / before, 1, 1e-5);
            QVERIFY(desert.layer(Layer::Bedrock) == rock);
            QVERIFY(rangeOf(desert.layer(Layer::Sand)).min >= 0);
            VERIFY_BETWEEN(measureDunes(desert).steepestSand, 25, 34);
        }
    }

    void growingAmongCliffsLeavesNoSandPastRepose() {
        for (const int seed : {1, 2, 3}) {
            Desert desert =
                makeDesert(findPreset("buttes"),
                           {.size = GridSize{400, 400}, .seed = seed, .settings = {{"dunes.size", 50 * seed}}});
            applyEdit(desert, {"sand", {{"depth", 5 * seed}}});
            QVERIFY(growDunes(desert));
            VERIFY_BETWEEN(measureDunes(desert).steepestSand, 30, 34);
        }
    }

    void aPerfectlyFlatSheetGrowsInAPerfectlySteadyWind() {
        Desert desert({300, 100}, 1);
        desert.setSettings(wrapping({{"wind.gusts", 0}}));
        desert.laySand(Grid({300, 100}, 7));
        QVERIFY(growDunes(desert));
        VERIFY_NEAR(measureDunes(desert).spacing, 50, 12.5);
    }

    void growingSaysWhyItCannot() {
        Desert bare({64, 64}, 1);
        VERIFY_CONTAINS(errorFrom([&] { growDunes(bare); }), "no sand");
        Desert calm = sandSheet({64, 64}, 1, 3, settingsWith({{"wind.speed", 2}}));
        VERIFY_CONTAINS(errorFrom([&] { growDunes(calm); }), "too weak");
    }

    void growingReportsProgressAndStopsWhenAsked() {
        Desert desert = sandSheet({200, 200}, 1, 9, wrapping({{"dunes.size", 90}}));
        std::vector<double> reports;
        QVERIFY(!growDunes(desert, [&](double done) { return reports.emplace_back(done) < 0.9; }));
        QVERIFY(std::ranges::is_sorted(reports));
        VERIFY_NEAR(reports.back(), 0.9, 0.01);
    }

    void aCellTooCoarseForTheSizeIsReported() {
        QVERIFY(warningsAbout(Desert({16, 16}, 2)).isEmpty());
        Desert coarse = sandSheet({64, 64}, 10, 1, wrapping());
        VERIFY_CONTAINS(warningsAbout(coarse).join(' '), "grow to 250 m");
        QCOMPARE(warningsAbout(coarse).size(), 1);
    }
};

QTEST_GUILESS_MAIN(DuneSizeTest)
#include "dune_size_test.moc"
