#include "core/desert/settings_table.h"
#include "core/grid/parallel.h"
#include "core/io/project_file.h"
#include "core/operations/presets.h"
#include "core/sand/flux_law.h"
#include "core/sand/model.h"
#include "core/sand/modes.h"
#include "core/simulation/mature.h"
#include "core/simulation/scales.h"
#include "core/simulation/simulation.h"
#include "core/support/random.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>
#include <hwy/highway.h>

using namespace khamsin;
using namespace khamsin::test;

namespace {

Desert rockyDesert(const ParameterValues& settings, GridSize size = {203, 170}) {
    Desert desert = makeDesert(findPreset("erg"), {.size = size, .settings = settings});
    applyEdit(desert, {"noise", {{"type", "ridged"}, {"size", 70}, {"height", 8}}});
    return desert;
}

/// Of the sand on the ground, in samples.
QPointF centreOfSand(const Desert& desert) {
    const Grid& sand = desert.layer(Layer::Sand);
    QPointF moment;
    for (int y = 0; y < sand.height(); ++y)
        for (int x = 0; x < sand.width(); ++x)
            moment += QPointF(x, y) * sand[y][x];
    return moment / sumOf(sand);
}

Desert pile(const Settings& settings) {
    Desert desert({256, 256}, 1);
    desert.setSettings(settings);
    desert.laySand(
        gridOf({256, 256}, [](int x, int y) { return std::max(0.0, 8 - 0.25 * std::hypot(x - 128, y - 128)); }));
    return desert;
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBitsDoNotDependOnThreadsOrOnSaving_data() {
        QTest::addColumn<ParameterValues>("settings");
        QTest::addRow("wrap") << ParameterValues{{"map.edges", "wrap"}, {"wind.from", 200}};
        QTest::addRow("open") << ParameterValues{{"map.edges", "open"}, {"wind.from", 200}};
        QTest::addRow("with all on") << ParameterValues{
            {"map.edges", "open"},   {"wind.regime", "rose"},  {"water.level", 4},
            {"water.shore-sand", 1}, {"sand.suspension", 0.3}, {"sand.launch", 0.7},
            {"sand.abrasion", 2},    {"dunes.riders", 0.2},    {"wind.significant-height", 3}};
    }

    void theBitsDoNotDependOnThreadsOrOnSaving() {
        QFETCH(ParameterValues, settings);
        const auto blown = [&](int threads, int steps) {
            std::optional<Desert> desert;
            withThreads(threads, [&] {
                desert = rockyDesert(settings, {403, 370});
                growDunes(*desert);
                Simulation(*desert).run(steps);
            });
            return *desert;
        };
        const Desert whole = blown(1, 500);
        QVERIFY(whole == blown(2, 500));

        const QTemporaryDir folder;
        saveProject(blown(2, 137), folder.filePath("part.khamsin"));
        Desert resumed = loadProject(folder.filePath("part.khamsin"));
        QVERIFY(resumed != whole);
        Simulation(resumed).run(500 - 137);
        QVERIFY(resumed == whole);
    }

    void aRunningSimulationFollowsEveryEditAsAFreshOneWould() {
        Desert desert = rockyDesert({{"map.edges", "open"}});
        const Desert original = desert;
        const std::vector<std::function<void()>> edits{
            [&] { applyEdit(desert, {"noise", {{"seed", 5}}}); },
            [&] { applyEdit(desert, {"sand", {{"depth", 1}}}); },
            [&] { desert.replace(Layer::DuneScale, Grid(desert.map().size, 2)); },
            [&] { desert.setSettings(settingsWith({{"wind.from", 10}, {"sand.supply", 0.2}})); },
            [&] { desert.setSettings(wrapping()); },
            [&] { applyEdit(desert, {"shrubs", {}}); },
            [&] { applyEdit(desert, {"brush", {{"layer", "springs"}, {"path", "50,50"}}}); },
            [&] { applyEdit(desert, {"brush", {{"layer", "vegetation"}, {"path", "90,50"}}}); },
            [&] { applyEdit(desert, {"brush", {{"action", "steer"}, {"path", "20,20;90,90"}}}); },
            [&] { desert.setSettings(wrapping({{"wind.regime", "rose"}, {"water.level", 5}})); },
            [&] { desert.resetSand(); },
            [&] { desert = original; },
            [&] { desert = rockyDesert({}, {40, 60}); },
        };
        Simulation running(desert);
        running.run(21);
        for (const auto& edit : edits) {
            edit();
            Desert copy = desert;
            running.run(21);
            Simulation(copy).run(21);
            QVERIFY(copy == desert);
        }
    }

    void everyInstructionSetAgrees() {
        const auto blown = [] {
            Desert desert = rockyDesert({{"map.edges", "open"}, {"wind.from", 40}});
            Simulation(desert).run(30);
            return desert.height();
        };
        const Grid best = blown();
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const Grid other = blown();
            hwy::SetSupportedTargetsForTest(0);
            const ValueRange difference =
                rangeOf(gridOf(best.size(), [&](int x, int y) { return other[y][x] - best[y][x]; }));
            VERIFY_BETWEEN(std::max(difference.max, -difference.min), 0, 0.002);
        }
    }

    void aWrappingMapHasNoSeam() {
        const GridSize size{128, 96};
        const auto blownFrom = [&](int east, int south) {
            Desert desert(size, 1);
            desert.setSettings(wrapping({{"wind.from", 310}, {"wind.gusts", 0}, {"dunes.size", 25}}));
            desert.laySand(
                gridOf(size, [&](int x, int y) { return 5 + 0.4 * randomUnit({(x + east) % 128, (y + south) % 96}); }));
            Simulation(desert).run(200);
            return gridOf(size, [&](int x, int y) {
                return desert.layer(Layer::Sand)[(y + 96 - south) % 96][(x + 128 - east) % 128];
            });
        };
        const Grid here = blownFrom(0, 0);
        const Grid shifted = blownFrom(64, 32);
        const ValueRange difference = rangeOf(gridOf(size, [&](int x, int y) { return here[y][x] - shifted[y][x]; }));
        VERIFY_BETWEEN(difference.max - difference.min, 0, 0.01 * reliefOf(here));
    }

    void inACalmATowerSlumpsToARoundConeWhereItStands() {
        Desert desert({129, 129}, 1);
        desert.setSettings(settingsWith({{"wind.speed", 0}}));
        desert.laySand(gridOf(
            {129, 129}, [](int x, int y) { return std::max(std::abs(x - 64), std::abs(y - 64)) <= 5 ? 150 : 0; }));
        const double volume = totalSand(desert);
        Simulation(desert).run(1500);

        VERIFY_NEAR(desert.volume(Layer::Sand) / volume, 1, 1e-5);
        VERIFY_BETWEEN((centreOfSand(desert) - QPointF(64, 64)).manhattanLength(), 0, 0.01);
        VERIFY_BETWEEN(steepestSand(desert), 32, 33.1);
        const double radius = std::cbrt(3 * volume / std::numbers::pi / slopeOf(33));
        for (int bearing = 0; bearing < 360; bearing += 15) {
            const Vector2 way = downwind(bearing);
            double reach = 0;
            while (interpolate(desert.layer(Layer::Sand), 64 + reach * way.east, 64 + reach * way.south, Edges::Open) >
                   1)
                reach += 0.05;
            VERIFY_NEAR(reach + 1 / slopeOf(33), radius, 0.06 * radius);
        }
    }

    void belowTheThresholdNothingBlowsAndMovingSandSettles() {
        Desert desert = pile(settingsWith({{"wind.speed", 5}}));
        const Grid laid = desert.layer(Layer::Sand);
        Simulation simulation(desert);
        simulation.run(200);
        QVERIFY(desert.layer(Layer::Sand) == laid);

        desert.setSettings(settingsWith({{"wind.speed", 5.2}}));
        simulation.run(200);
        QVERIFY(desert.volume(Layer::MovingSand) > 100);
        desert.setSettings(settingsWith({{"wind.speed", 5}}));
        simulation.run(200);
        VERIFY_BETWEEN(desert.volume(Layer::MovingSand), 0, 1e-3);
    }

    void stillSandSlidesOnceItsFootIsDugAway() {
        Desert desert = pile(settingsWith({{"wind.speed", 0}}));
        Simulation simulation(desert);
        simulation.run(20);
        const Grid laid = desert.layer(Layer::Sand);
        desert.replace(Layer::Sand, gridOf(laid.size(), [&](int x, int y) { return x < 128 ? laid[y][x] : 0; }));
        const double volume = totalSand(desert);
        simulation.run(500);
        VERIFY_BETWEEN(steepestSand(desert), 32, 33.1);
        VERIFY_NEAR(desert.volume(Layer::Sand) / volume, 1, 1e-5);
    }

    void theFluxLawIsLettaus() {
        // At 10 m/s, u* = 0.4 × 10 / ln(10 m / 1 mm) = 0.4343 m/s, and 4.2 × 1.22 / 9.81 × u*² (u* − 0.22) kg/m/s blow.
        const FluxLaw law({});
        VERIFY_NEAR(law.flux(10) * 1600, 0.02111, 1e-5);
        VERIFY_NEAR(law.threshold(), 5.066, 1e-3);
        QCOMPARE(law.flux(5), 0);
    }

    void aStrongerWindMovesTheSameDuneSooner() {
        Desert breeze = pile(wrapping({{"wind.speed", 8}}));
        Desert gale = pile(wrapping({{"wind.speed", 20}}));
        Simulation(breeze).run(800);
        Simulation(gale).run(800);
        VERIFY_NEAR(centreOfSand(gale).x(), centreOfSand(breeze).x(), 0.01);
        VERIFY_NEAR(rangeOf(gale.height()).max, rangeOf(breeze.height()).max, 0.01);
        const double lettau = 20 * 20 * (20 - 5.066) / (8 * 8 * (8 - 5.066));
        VERIFY_NEAR(breeze.clock.seconds / gale.clock.seconds, lettau, 0.01);
        VERIFY_NEAR(relativePace(gale.settings()) / relativePace(breeze.settings()), lettau, 0.01);
    }

    void aFlatSheetCarriesTheFluxThatTheLawGives() {
        Desert desert({64, 64}, 2);
        desert.setSettings(settingsWith({{"wind.gusts", 0}, {"sand.supply", 0}}));
        desert.laySand(Grid({64, 64}, 50));
        Simulation simulation(desert);
        simulation.run(20);
        const double sand = totalSand(desert);
        const double seconds = desert.clock.seconds;
        simulation.run(10);
        const double flux = (sand - totalSand(desert)) / (64 * 2) / (desert.clock.seconds - seconds);
        VERIFY_NEAR(flux / FluxLaw({}).flux(10), 1, 0.05);
    }

    void sandGoesWhereTheWindDoes() {
        for (const int from : {0, 60, 135, 250}) {
            Desert desert = pile(wrapping({{"wind.from", from}, {"wind.gusts", 0}}));
            Simulation(desert).run(500);
            const QPointF moved = centreOfSand(desert) - QPointF(128, 128);
            VERIFY_BETWEEN(std::hypot(moved.x(), moved.y()), 15, 80);
            VERIFY_NEAR(std::remainder(degrees(std::atan2(-moved.x(), moved.y())) - from, 360), 0, 2);
        }
    }

    void theWindFieldIsWhatMovesTheSand() {
        const auto drift = [](double steering) {
            Desert desert = pile(settingsWith({{"wind.terrain", steering}, {"wind.gusts", 0}, {"sand.supply", 0}}));
            desert.replace(Layer::Bedrock, gridOf({256, 256}, [](int, int y) { return -0.1 * y; }));
            Simulation(desert).run(500);
            const QPointF moved = centreOfSand(desert) - QPointF(128, 128);
            return degrees(std::atan2(moved.y(), moved.x()));
        };
        // On this slope, full steering turns the wind by 15°.
        VERIFY_NEAR(drift(1) - drift(0), 15, 4);
    }

    void aCliffSheltersTheSandBehindIt() {
        Desert desert({256, 32}, 1);
        desert.setSettings(settingsWith({{"sand.supply", 0}, {"wind.gusts", 0}}));
        desert.replace(Layer::Bedrock, gridOf({256, 32}, [](int x, int) { return x < 20 ? 30 : 0; }));
        desert.laySand(gridOf({256, 32}, [](int x, int) { return x < 20 ? 0 : 0.5; }));
        Simulation(desert).run(2000);
        // The shadow is 30 m / tan 15° = 111 m long.
        VERIFY_NEAR(desert.layer(Layer::Sand)[16][90], 0.5, 0.05);
        QCOMPARE(desert.layer(Layer::Sand)[16][150], 0);
    }

    void anOpenMapIsFedFromUpwindWithoutPilingUp() {
        const auto blown = [](double supply, double depth) {
            Desert desert =
                sandSheet({160, 160}, 1, depth, settingsWith({{"sand.supply", supply}, {"wind.from", 120}}));
            if (depth == 0)
                desert.laySand(Grid({160, 160}));
            Simulation(desert).run(15000);
            return desert;
        };
        VERIFY_BETWEEN(totalSand(blown(0, 2)), 0, 1);
        const Desert full = blown(1, 0);
        VERIFY_BETWEEN(totalSand(full) / 160 / 160, 1.5, 6);
        VERIFY_BETWEEN(rangeOf(full.height()).max, 4, 14);
        VERIFY_BETWEEN(totalSand(blown(0.4, 0)), 0.01 * totalSand(full), 0.5 * totalSand(full));
    }

    void aHighPlateauBehavesLikeSeaLevel() {
        Desert low = sandSheet({96, 64}, 0.05, 0.3, wrapping({{"dunes.size", 2}}));
        Desert high = low;
        high.replace(Layer::Bedrock, Grid({96, 64}, 4096));
        Simulation(low).run(1000);
        Simulation(high).run(1000);
        VERIFY_NEAR(reliefOf(high.layer(Layer::Sand)) / reliefOf(low.layer(Layer::Sand)), 1, 0.05);
    }

    void theBudgetBalancesWhateverIsOn() {
        for (int trial = 0; trial < 40; ++trial) {
            int draw = 0;
            const auto random = [&] { return double(randomUnit({trial, ++draw, 7})); };
            ParameterValues values;
            for (const Parameter& parameter : settingsTable().parameters()) {
                if (parameter.isNumber())
                    values[parameter.key] =
                        std::lerp(parameter.min, parameter.max, std::pow(random(), parameter.max > 500 ? 6 : 1));
                else if (!parameter.choices.empty())
                    values[parameter.key] =
                        parameter.choices[std::size_t(random() * double(parameter.choices.size()))].key;
            }
            values["water.level"] = trial % 3 == 0 ? QVariant("none") : 12 * random();
            values["wind.rose"] =
                textOf(Rose{{360 * random(), 40 * random(), 1}, {360 * random(), 40 * random(), random()}, {0, 0, 1}});
            Desert desert = rockyDesert(values, {16 + int(90 * random()), 16 + int(90 * random())});
            for (const char* layer : {"sand-source", "wind-turn", "wind-strength", "springs", "moisture", "vegetation",
                                      "sand-supply", "freeze"})
                for (const char* action : {"raise", "lower"})
                    if (random() < 0.4)
                        applyEdit(desert, {"brush",
                                           {{"layer", layer},
                                            {"action", action},
                                            {"size", 25},
                                            {"path", textOf(Path{{{0, 60 * random()}}, {{90, 60 * random()}}})}}});
            const double before = totalSand(desert);
            Simulation(desert).run(600);

            for (const LayerInfo& info : storedLayers()) {
                const Grid layer = desert.filled(info.layer);
                QVERIFY2(std::isfinite(sumOf(layer)) && rangeOf(layer).min >= info.limits.min &&
                             rangeOf(layer).max <= info.limits.max,
                         qPrintable(info.key));
            }
            VERIFY_NEAR((totalSand(desert) + desert.clock.sandOut) / (before + desert.clock.sandIn), 1, 1e-4);
        }
    }

    void theBudgetBalancesThroughGrowing() {
        Desert desert = rockyDesert({{"map.edges", "open"}, {"wind.from", 320}, {"dunes.size", 130}}, {300, 260});
        const double before = totalSand(desert);
        growDunes(desert);
        QVERIFY(desert.clock.sandIn > before / 10 && desert.clock.sandOut > before / 10);
        VERIFY_NEAR((totalSand(desert) + desert.clock.sandOut) / (before + desert.clock.sandIn), 1, 1e-4);
    }

    void noSliderPositionIsUnstable() {
        for (int trial = 0; trial < 80; ++trial) {
            ParameterValues values{{"map.edges", trial % 2 == 0 ? "wrap" : "open"}};
            int draw = 0;
            const auto random = [&] { return double(randomUnit({trial, ++draw})); };
            for (const Parameter& parameter : settingsTable().parameters()) {
                // Two draws in five are at an end of the range.
                const double share = std::clamp(random() / 0.6 - 1.0 / 3, 0.0, 1.0);
                if (parameter.isNumber() && !parameter.key.startsWith("water.") && !parameter.key.startsWith("plants."))
                    values[parameter.key] =
                        std::lerp(parameter.min, parameter.max,
                                  std::pow(share, parameter.kind == Parameter::Kind::Logarithmic ? 8 : 1));
            }
            Desert desert = rockyDesert(values, {16 + int(90 * random()), 16 + int(90 * random())});
            applyEdit(desert,
                      {"noise", {{"type", "voronoi"}, {"size", 20}, {"height", 40 * random()}, {"seed", trial}}});
            const double before = totalSand(desert);
            Simulation(desert).run(1000);

            QVERIFY(rangeOf(desert.layer(Layer::Sand)).min >= 0 && rangeOf(desert.layer(Layer::MovingSand)).min >= 0);
            VERIFY_NEAR((totalSand(desert) + desert.clock.sandOut) / (before + desert.clock.sandIn), 1, 1e-4);
            // No more comes in than the strongest wind carries across two sides.
            const GridSize size = desert.map().size;
            const double most = 1000 * (size.width + size.height) * model::flux * model::strongestLocalFlux /
                                (1 - TransportModes(desert.settings().sand).flying);
            VERIFY_BETWEEN(desert.clock.sandIn, 0, trial % 2 == 0 ? 0 : most);
            VERIFY_BETWEEN(measureDunes(desert).steepestSand, 0, desert.settings().sand.repose + 3);
        }
    }
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "simulation_test.moc"
