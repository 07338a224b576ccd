// Water, moisture, plants, and the sources and sinks of sand.
#include "core/sand/moisture.h"
#include "core/simulation/simulation.h"
#include "core/support/durations.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr GridSize size{200, 64};

/// `value` from column 60 to column 80, and 0 elsewhere.
Grid strip(double value) {
    return gridOf(size, [=](int x, int) { return x >= 60 && x < 80 ? value : 0; });
}

double columnMean(const Grid& grid, int x) {
    return meanOf(gridOf({1, grid.height()}, [&](int, int y) { return grid[y][x]; }));
}

Desert evenSheet(double depth, const Settings& settings) {
    Desert desert(size, 1);
    desert.setSettings(settings);
    desert.laySand(Grid(size, float(depth)));
    return desert;
}

} // namespace

class GroundCoverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsOffTakesNoMemory() {
        Desert desert = evenSheet(2, {});
        Simulation(desert).run(40);
        QVERIFY(desert.layer(Layer::Moisture).empty() && desert.layer(Layer::Vegetation).empty());
    }

    void onePercentOfWaterRaisesTheThresholdAndSixStopTheSand() {
        QCOMPARE(liftFromMoist(0, 2), 1);
        QVERIFY(liftFromMoist(0.04F, 1.79F) == 0 && liftFromMoist(0.04F, 1.85F) > 0);
        QCOMPARE(liftFromMoist(0.25F, 8), 0);
        const auto blowing = [](double moisture) {
            Desert desert = evenSheet(2, wrapping({{"wind.speed", 15}, {"wind.gusts", 0}, {"plants.growth", 0}}));
            desert.replace(Layer::Springs, Grid(size, float(moisture)));
            Simulation(desert).run(40);
            return desert.volume(Layer::MovingSand);
        };
        VERIFY_NEAR(blowing(0.04) / blowing(0), (15 - 1.8 * 5.07) / (15 - 5.07), 0.01);
        QCOMPARE(blowing(0.3), 0);
    }

    void dampSandStandsSteeperAndSoakedSandLower() {
        for (const auto& [moisture, angle] : {std::pair{0.0, 33}, {0.4, 45}, {1.0, 21}}) {
            Desert desert({96, 96}, 1);
            desert.setSettings(wrapping({{"wind.speed", 0}}));
            desert.laySand(gridOf({96, 96}, [](int x, int y) { return std::hypot(x - 48, y - 48) < 10 ? 25 : 0; }));
            desert.replace(Layer::Springs, Grid({96, 96}, float(moisture)));
            Simulation(desert).run(3000);
            VERIFY_NEAR(steepestSand(desert), angle, 1.5);
        }
    }

    void theWindSpreadsMoistureAndItDriesOut() {
        Desert desert = evenSheet(0, settingsWith({{"sand.supply", 0}, {"water.drying", 10}}));
        desert.replace(Layer::Springs, strip(1));
        Simulation(desert).run(32);
        const Grid humidity = layerOf(desert, "humidity")[0];
        VERIFY_NEAR(columnMean(humidity, 120), 0.5, 0.08);
        VERIFY_BETWEEN(columnMean(humidity, 20), 0, 0.01);
        VERIFY_BETWEEN(columnMean(desert.layer(Layer::Moisture), 100), 0.02, 0.05);
        VERIFY_BETWEEN(columnMean(desert.layer(Layer::Moisture), 20), 0, 1e-4);

        desert.replace(Layer::Springs, {});
        const double start = desert.clock.seconds;
        Simulation(desert).run(64);
        VERIFY_NEAR(columnMean(desert.layer(Layer::Moisture), 70),
                    std::exp(-(desert.clock.seconds - start) / secondsInADay / 10), 1e-3);
    }

    void waterKeepsTheSandThatBlowsIn() {
        Desert desert = evenSheet(0, settingsWith({{"water.level", -2}, {"sand.supply", 1}}));
        desert.replace(Layer::Bedrock, strip(-30));
        Simulation(desert).run(800);
        QVERIFY(columnMean(desert.layer(Layer::Sand), 62) > 3);
        VERIFY_BETWEEN(columnMean(desert.layer(Layer::MovingSand), 120), 0, 1e-4);
    }

    void plantsGrowWhereItIsMoistButNotInWater() {
        Desert desert = evenSheet(0, settingsWith({{"sand.supply", 0}, {"water.level", 0}, {"water.reach", 1}}));
        desert.replace(Layer::Bedrock, gridOf(size, [](int x, int) { return 0.05 * (x - 40); }));
        Simulation(desert).run(1500);
        const Grid& plants = desert.layer(Layer::Vegetation);
        QVERIFY(columnMean(plants, 20) == 0 && columnMean(plants, 52) > 0.9 && columnMean(plants, 150) == 0);
    }

    void plantsTrapSandAndDieIfItBuriesThemTooFast() {
        const auto hedged = [](double growth) {
            Desert desert =
                evenSheet(0, settingsWith({{"sand.supply", 0.3}, {"plants.growth", growth}, {"plants.height", 0.3}}));
            desert.replace(Layer::Vegetation, strip(1));
            Simulation(desert).run(1500);
            return desert;
        };
        const Desert hardy = hedged(1000);
        QVERIFY(hardy.layer(Layer::Vegetation) == strip(1));
        QVERIFY(hardy.volume(Layer::Sand) > 0.6 * hardy.clock.sandIn &&
                hardy.clock.sandOut < 0.01 * hardy.clock.sandIn);
        VERIFY_BETWEEN(sumOf(hedged(0.1).layer(Layer::Vegetation)) / sumOf(strip(1)), 0, 0.5);
    }

    void plantsDieWhereTheyAreUndermined() {
        Desert desert = evenSheet(5, settingsWith({{"sand.supply", 0}, {"plants.growth", 1}, {"wind.gusts", 0}}));
        desert.replace(Layer::Vegetation, Grid(size, 0.3F));
        Simulation(desert).run(100);
        QVERIFY(columnMean(desert.layer(Layer::Vegetation), 3) < 0.01 &&
                columnMean(desert.layer(Layer::Vegetation), 150) > 0.29);
    }

    void sourcesGiveAndSinksTakeAtTheirRate() {
        for (const double strength : {0.5, -1.0}) {
            Desert desert = evenSheet(3, wrapping({{"sand.source-rate", 4}}));
            desert.replace(Layer::SandSource, strip(strength));
            const double before = totalSand(desert);
            Simulation(desert).run(160);
            const double expected = strength * 4 * desert.clock.seconds / secondsInAYear * 20 * size.height;
            VERIFY_NEAR((totalSand(desert) - before) / expected, 1, 0.01);
            VERIFY_NEAR((desert.clock.sandIn - desert.clock.sandOut) / expected, 1, 0.01);
        }
    }

    void aShoreGivesSandDownwindOfIt() {
        Desert desert = evenSheet(0, settingsWith({{"sand.supply", 0}, {"water.shore-sand", 1}, {"plants.growth", 0}}));
        desert.replace(Layer::Springs, strip(1));
        Simulation(desert).run(600);
        QVERIFY(desert.clock.sandIn > 1000 && columnMean(desert.layer(Layer::Sand), 30) == 0);
    }
};

QTEST_GUILESS_MAIN(GroundCoverTest)
#include "ground_cover_test.moc"
