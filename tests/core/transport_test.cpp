// The three ways in which sand moves, what the air holds, and what it wears.
#include "core/desert/settings_table.h"
#include "core/grid/resample.h"
#include "core/sand/dusting.h"
#include "core/sand/flux_law.h"
#include "core/simulation/air.h"
#include "core/simulation/mature.h"
#include "core/simulation/scales.h"
#include "core/simulation/simulation.h"
#include "core/support/durations.h"
#include "core/wind/gusts.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

#include <numeric>

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr GridSize size{400, 32};

Grid profile(const std::function<double(int x)>& value) {
    return gridOf(size, [&](int x, int) { return value(x); });
}

/// Bare rock under an even wind from the west.
Desert tunnel(ParameterValues values, double cell = 1) {
    values.insert({{"wind.gusts", 0}, {"wind.terrain", 0}});
    Desert desert(size, cell);
    desert.setSettings(settingsWith(values));
    return desert;
}

double meanOver(const Grid& grid, int first, int end) {
    return meanOf(gridOf({end - first, grid.height()}, [&](int x, int y) { return grid[y][first + x]; }));
}

} // namespace

class TransportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void creepStopsAtTheRampAngleAndSaltationClimbsOn() {
        const auto shareOver = [](double angle, double creep) {
            Desert desert = tunnel({{"sand.creep", creep}, {"sand.saltation", 1 - creep}, {"sand.supply", 0.2}});
            desert.replace(Layer::Bedrock, profile([&](int x) { return slopeOf(angle) * std::clamp(x - 40, 0, 100); }));
            Simulation(desert).run(1200);
            return desert.volume(Layer::Sand) / desert.clock.sandIn;
        };
        VERIFY_BETWEEN(shareOver(18, 1), 0.8, 1);
        VERIFY_BETWEEN(shareOver(18, 0), 0, 0.1);
        VERIFY_BETWEEN(shareOver(8, 1), 0, 0.1);
    }

    void creepVeersDownhillMoreThanSaltation() {
        const auto veer = [](double creep) {
            Desert desert = tunnel({{"sand.creep", creep}, {"sand.saltation", 1 - creep}, {"sand.supply", 0}});
            desert.replace(Layer::Bedrock, gridOf(size, [](int, int y) { return -0.1 * y; }));
            desert.edit(Layer::MovingSand)[12][50] = 0.01F;
            Simulation(desert).run(10);
            const Grid& moving = desert.layer(Layer::MovingSand);
            return sumOf(gridOf(size, [&](int x, int y) { return moving[y][x] * double(y - 12); })) / sumOf(moving);
        };
        VERIFY_NEAR(veer(0), 10 * 0.3 * 0.1, 0.01);
        VERIFY_NEAR(veer(1), 10 * 0.8 * 0.1, 0.01);
    }

    void aHopIsThatOfAProjectileLaunchedAtTheSlope_data() {
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("launch");
        QTest::addColumn<double>("angle");
        QTest::newRow("level") << 20.0 << 0.6 << 0.0;
        QTest::newRow("a faster launch") << 20.0 << 0.9 << 0.0;
        QTest::newRow("a faster wind") << 30.0 << 0.6 << 0.0;
        QTest::newRow("uphill") << 20.0 << 0.6 << 8.0;
        QTest::newRow("downhill") << 20.0 << 0.6 << -12.0;
    }

    void aHopIsThatOfAProjectileLaunchedAtTheSlope() {
        QFETCH(double, speed);
        QFETCH(double, launch);
        QFETCH(double, angle);
        // In a step, clear air takes up the share 0.8 cells ÷ the hop of its load, and no hop counts as under 2.5
        // cells.
        const auto takenUp = [&](double factor) {
            Desert desert = tunnel({{"wind.speed", speed},
                                    {"sand.launch", factor},
                                    {"sand.ramp", 0.7},
                                    {"sand.creep", 0},
                                    {"sand.supply", 0}});
            desert.replace(Layer::Bedrock, profile([&](int x) { return slopeOf(angle) * x; }));
            desert.laySand(Grid(size, 0.2F));
            Simulation(desert).step();
            return meanOver(desert.layer(Layer::MovingSand), 150, 250);
        };
        const double projectile = std::pow(launch * speed, 2) * std::sin(2 * radians(30 + angle)) / 9.81;
        VERIFY_NEAR(2.5 * takenUp(0) / takenUp(launch) / projectile, 1, 0.02);
    }

    void suspensionCrossesATrapAndFillsTheSaturationChannel() {
        const auto beyondAHedge = [](double suspension) {
            Desert desert = tunnel({{"sand.suspension", suspension}, {"sand.supply", 0.2}, {"plants.growth", 1000}});
            desert.replace(Layer::Vegetation, profile([](int x) { return x >= 60 && x < 100 ? 1 : 0; }));
            Simulation(desert).run(800);
            return std::pair(desert.clock.sandOut / desert.clock.sandIn,
                             meanOver(layerOf(desert, "saturation")[0], 120, 160));
        };
        const auto [grounded, clear] = beyondAHedge(0);
        QVERIFY(grounded < 0.001 && clear < 0.001);
        // Half flies, and it lands over 333 m: about 0.5 × exp(−100 ÷ 333) gets past the hedge.
        const auto [flown, laden] = beyondAHedge(1);
        VERIFY_BETWEEN(flown, 0.25, 0.45);
        VERIFY_BETWEEN(laden, 0.2 * 0.3, 0.2 * 0.5);
    }

    void suspendedSandSettlesInCalmAirAndHeavySandSooner() {
        const auto passing = [](double strength, double density) {
            Desert desert = tunnel({{"sand.suspension", 1}, {"sand.density", density}, {"plants.growth", 1000}});
            desert.replace(Layer::Vegetation, Grid(size, 1));
            desert.replace(Layer::WindStrength, profile([&](int x) { return x >= 200 && x < 280 ? strength : 1; }));
            Simulation(desert).run(160);
            const Grid& sand = desert.layer(Layer::Sand);
            return std::pair(meanOver(sand, 200, 280) / meanOver(sand, 100, 180),
                             meanOver(sand, 300, 380) / meanOver(sand, 100, 180));
        };
        VERIFY_NEAR(passing(1, 1600).second, std::exp(-200 / 333.0), 0.02);
        VERIFY_NEAR(passing(1, 3200).second, std::exp(-200 / 167.0), 0.02);
        QVERIFY(passing(0.1, 1600).first > 3 && passing(0.1, 1600).second < 0.01);
    }

    void theModesTogetherCarryTheFluxThatTheLawGives() {
        Desert desert = tunnel({{"sand.suspension", 1}, {"sand.supply", 0}}, 10);
        desert.laySand(Grid(size, 500));
        Simulation simulation(desert);
        simulation.run(32);
        const Clock before = desert.clock;
        simulation.run(16);
        const double flux = (desert.clock.sandOut - before.sandOut) / 320 / (desert.clock.seconds - before.seconds);
        VERIFY_NEAR(flux / FluxLaw({}).flux(10), 1, 0.1);
    }

    void heavierSandStartsLaterAndMovesLess() {
        const FluxLaw heavy({.density = 6400});
        VERIFY_NEAR(heavy.threshold() / FluxLaw({}).threshold(), 2, 1e-9);
        VERIFY_NEAR(heavy.flux(20) / FluxLaw({}).flux(20), 0.25 * (20 - 10.131) / (20 - 5.066), 1e-3);
    }

    void aThinDustingStaysMostlyOnTheGround() {
        for (const double depth : {0.002, 0.05, 0.2}) {
            Desert desert(size, 1);
            desert.setSettings(wrapping());
            desert.laySand(Grid(size, float(depth)));
            Simulation(desert).run(500);
            VERIFY_BETWEEN(desert.volume(Layer::MovingSand) / totalSand(desert), 0.1, 0.37);
            const double flux = 0.8 * meanOf(desert.layer(Layer::MovingSand)) * 500 / desert.clock.seconds;
            VERIFY_BETWEEN(flux / FluxLaw({}).flux(10), 0.6, 1.1);
        }
    }

    void aSmallPileOnAWrappingMapIsNotLostToTheAir() {
        Desert desert({192, 192}, 1);
        desert.setSettings(wrapping());
        applyEdit(desert, {"brush", {{"layer", "sand"}, {"path", "96,96"}}});
        Simulation(desert).run(800);
        VERIFY_BETWEEN(desert.volume(Layer::MovingSand) / totalSand(desert), 0.1, 0.7);
    }

    void aDustingDoesNotHoldBackTheSupply() {
        const auto arrived = [](double depth) {
            Desert desert = tunnel({{"sand.supply", 1}});
            desert.laySand(Grid(size, float(depth)));
            Simulation(desert).run(4000);
            return desert.clock.sandIn;
        };
        VERIFY_BETWEEN(arrived(0.02) / arrived(0), 0.6, 1.1);
    }

    void gustsVaryInTimeAndAcrossTheMap() {
        const Pyramid pyramid({{1024, 1024}, 1}, 4);
        const Grid steady(pyramid.size(0), 1);
        Gusts gusts(pyramid, Grid(steady.size(), 50), downwind(270), 1);
        Grid gusty;
        std::vector<double> means;
        for (int step = 0; step < 6000; step += 100) {
            gusts.vary(steady, gusty, 1, pyramid, step);
            QVERIFY(rangeOf(gusty).min > 0 && rangeOf(gusty).min < 0.6 && rangeOf(gusty).max > 1.4);
            means.push_back(meanOf(gusty));
        }
        VERIFY_BETWEEN(std::ranges::max(means) - std::ranges::min(means), 0.1, 0.5);
        VERIFY_NEAR(std::accumulate(means.begin(), means.end(), 0.0) / double(means.size()), 1, 0.03);
        gusts.vary(steady, gusty, 0, pyramid, 100);
        QVERIFY(gusty == steady);
    }

    void theWindTextureHoldsBearingSpeedSaturationAndHumidity() {
        Desert desert = tunnel({{"wind.from", 250}, {"wind.speed", 16}, {"map.edges", "wrap"}, {"plants.growth", 0}});
        desert.laySand(Grid(size, 5));
        desert.replace(Layer::Springs, profile([](int x) { return x >= 100 && x < 140 ? 1 : 0; }));
        Simulation(desert).run(30);
        const Channels air = layerOf(desert, "air");
        VERIFY_NEAR(360 * meanOf(air[0]), 250, 0.01);
        VERIFY_NEAR(Air::fastest * meanOf(air[1]), 16, 0.01);
        QVERIFY(meanOver(air[2], 20, 60) > 0.95 && meanOver(air[2], 115, 135) < 0.01);
        QVERIFY(meanOver(air[3], 20, 60) < 0.01 && meanOver(air[3], 125, 145) > 0.85);
    }

    void blownSandWearsBareRockByItsHardness() {
        const auto worn = [](const ParameterValues& values, double hardness, double cover) {
            Desert desert = tunnel(values);
            desert.setSettings(settingsTable().with({{"map.edges", "wrap"}}, desert.settings()));
            desert.replace(Layer::Hardness, Grid(size, float(hardness)));
            desert.replace(Layer::Sand, Grid(size, float(cover)));
            Simulation(desert, GridChoices{1, 0}).run(127 * 32);
            return -meanOf(desert.layer(Layer::Bedrock)) / (desert.clock.seconds / secondsInAYear);
        };
        // Air that is quite full is unstable: a rounding error would grow into dunes, which cover the rock.
        const double load = 0.99 * fullLoad(1);
        const ParameterValues on{{"sand.abrasion", 2}};
        VERIFY_NEAR(worn(on, 0, load), 2, 0.02);
        VERIFY_NEAR(worn(on, 0.75, load), 0.5, 0.02);
        VERIFY_NEAR(worn({{"sand.abrasion", 2}, {"wind.speed", 12}}, 0, load) / 2,
                    FluxLaw({}).flux(12) / FluxLaw({}).flux(10), 0.02);
        VERIFY_NEAR(worn({{"sand.abrasion", 1000}}, 0.75, load) / worn({{"sand.abrasion", 1000}}, 0, load), 0.25, 0.01);
        QCOMPARE(worn(on, 1, load), 0);
        QCOMPARE(worn(on, 0, 0), 0);
        QCOMPARE(worn(on, 0, 3), 0);
        QCOMPARE(worn({}, 0, load), 0);
    }

    void wornRockShowsNeitherTheGridNorPassingDunes() {
        Desert desert = sandSheet({192, 192}, 1, 2, settingsWith({{"sand.abrasion", 1000}}));
        Simulation(desert).run(3000);
        const Grid& rock = desert.layer(Layer::Bedrock);
        const double detail = meanDifference(rock, blurred(rock, 1, Edges::Open));
        qInfo("worn %.1f m, with %.4f m of fine detail", -meanOf(rock), detail);
        QVERIFY(meanOf(rock) < -1 && detail < 0.01);
    }

    void settingsThatCannotWorkAreReported() {
        const auto warnings = [](const ParameterValues& values) { return warningsAbout(tunnel(values)).join(' '); };
        VERIFY_CONTAINS(warnings({{"sand.abrasion", 50}}), "no faster than 8.33 m a year");
        VERIFY_CONTAINS(warnings({{"dunes.riders", 0.1}}), "at least 100 m apart");
        VERIFY_CONTAINS(warnings({{"sand.launch", 1}, {"wind.speed", 30}}), "launch factor");
        QCOMPARE(warnings({{"sand.abrasion", 5}, {"dunes.riders", 0.1}, {"dunes.size", 300}, {"wind.speed", 40}}), "");
    }

    void growingOnACoarserGridWearsTheRockToo() {
        Desert desert({512, 128}, 1);
        desert.setSettings(wrapping({{"sand.abrasion", 1}, {"dunes.size", 200}, {"sand.supply", 0}}));
        desert.replace(Layer::Hardness, gridOf({512, 128}, [](int, int y) { return y < 64 ? 1 : 0; }));
        desert.replace(Layer::Sand, Grid({512, 128}, 0.2F));
        growDunes(desert);
        const Grid& rock = desert.layer(Layer::Bedrock);
        QVERIFY(std::ranges::min(rock.row(63)) == 0 && std::ranges::max(rock.row(96)) < -0.3);
    }
};

QTEST_GUILESS_MAIN(TransportTest)
#include "transport_test.moc"
