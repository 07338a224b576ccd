#include "core/operations/tools.h"
#include "core/sand/drift.h"
#include "core/sand/flux_law.h"
#include "core/simulation/seasons.h"
#include "core/simulation/simulation.h"
#include "core/wind/streamlines.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr MapGeometry map{{257, 257}, 2, Edges::Open};

Grid hill() {
    return gridOf(map.size,
                  [](int x, int y) { return 30 * std::exp(-(std::pow(x - 128, 2) + std::pow(y - 128, 2)) / 1800); });
}

WindField windOver(const Grid& rock, const ParameterValues& settings = {}, double cell = map.cell) {
    Desert desert(rock.size(), cell);
    desert.setSettings(settingsWith(settings));
    desert.replace(Layer::Bedrock, rock);
    return steerWinds(desert).front();
}

double speedOf(Vector2 wind) {
    return std::hypot(wind.east, wind.south);
}

/// The compass bearing that it comes from.
double originOf(Vector2 wind) {
    return std::fmod(degrees(std::atan2(-wind.east, wind.south)) + 360, 360);
}

/// Towers 40 m high and 60 m across, whose middles are this far south.
Grid towersAt(const std::vector<double>& souths) {
    return gridOf(map.size, [&](int x, int y) {
        return std::ranges::any_of(souths, [&](double south) { return std::hypot(2 * x - 256, 2 * y - south) < 30; })
                   ? 40
                   : 0;
    });
}

} // namespace

class WindTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void overFlatLandItIsNamedByWhereItBlowsFrom() {
        for (const auto& [from, east, south] : {std::tuple{0, 0, 7}, {90, -7, 0}, {180, 0, -7}, {270, 7, 0}}) {
            const Vector2 wind = windOver(Grid(map.size, 100), {{"wind.from", from}, {"wind.speed", 7}}).at(3, 500);
            VERIFY_NEAR(wind.east, east, 1e-3);
            VERIFY_NEAR(wind.south, south, 1e-3);
        }
    }

    void aHillSlowsItUphillSpeedsItDownhillAndTurnsItAside() {
        const WindField wind = windOver(hill(), {{"wind.significant-height", 1000}});
        VERIFY_BETWEEN(wind.at(196, 256).east, 5, 8.5);
        VERIFY_BETWEEN(wind.at(316, 256).east, 11.5, 15);
        VERIFY_BETWEEN(wind.at(256, 196).south, -5, -1.5);
        VERIFY_BETWEEN(wind.at(256, 316).south, 1.5, 5);
        VERIFY_NEAR(wind.at(10, 10).east, 10, 0.01);
        VERIFY_NEAR(windOver(hill(), {{"wind.terrain", 0}}).at(196, 256).east, 10, 1e-4);
    }

    void itIsTheSameAtAnyResolution() {
        constexpr MapGeometry coarse{{129, 129}, 4, Edges::Open};
        const Grid fine = hill();
        const Grid rock = gridOf(coarse.size, [&](int x, int y) { return fine[2 * y][2 * x]; });
        const ParameterValues noObstacles{{"wind.significant-height", 1000}};
        const double pushedFine = windOver(fine, noObstacles).at(196, 230).east;
        const double pushedCoarse = windOver(rock, noObstacles, coarse.cell).at(196, 230).east;
        VERIFY_NEAR(pushedCoarse, pushedFine, 0.1);
        VERIFY_NEAR(windOver(rock, {}, coarse.cell).at(196, 230).east - pushedCoarse,
                    windOver(fine).at(196, 230).east - pushedFine, 0.1);
    }

    void streamlinesDoNotBounceOffACliff() {
        const Grid cliff = gridOf(map.size, [](int x, int y) { return x + y > 256 ? 200 : 0; });
        const Streamline line = traceStreamline(windOver(cliff, {{"wind.terrain", 1}}), {100, 380}, 0.1, 2000);
        QVERIFY(line.size() > 400);
        const auto heading = [](const StreamlinePoint& point) {
            return degrees(std::atan2(point.velocity.south, point.velocity.east));
        };
        for (std::size_t i = 1; i < line.size(); ++i) {
            QVERIFY(line[i].position.east > line[i - 1].position.east);
            VERIFY_NEAR(heading(line[i]), heading(line[i - 1]), 2);
        }
    }

    void aStreamlinesLengthIsItsSpeedTimesItsTime() {
        const Streamline line = traceStreamline(windOver(Grid(map.size), {{"wind.speed", 6}}), {200, 100}, 0.5, 10);
        QCOMPARE(line.size(), 21U);
        VERIFY_NEAR(line.front().position.east, 170, 1e-3);
        VERIFY_NEAR(line.back().position.east, 230, 1e-3);
    }

    void itGoesAroundWhatIsOfASignificantHeight() {
        const WindField around = windOver(towersAt({256}));
        const WindField over = windOver(towersAt({256}), {{"wind.significant-height", 60}});
        VERIFY_BETWEEN(around.at(216, 256).east - over.at(216, 256).east, -5, -1.5);
        VERIFY_BETWEEN(around.at(256, 216).east - over.at(256, 216).east, 1.5, 5);
        VERIFY_BETWEEN(around.at(228, 228).south - over.at(228, 228).south, -5, -1.5);
        VERIFY_BETWEEN(around.at(284, 228).south - over.at(284, 228).south, 1.5, 5);
        VERIFY_NEAR(around.at(10, 10).east, 10, 0.3);
    }

    void aGapSpeedsItUpMoreThanEitherSideDoes() {
        const double beside = windOver(towersAt({211})).at(256, 256).east;
        VERIFY_BETWEEN(windOver(towersAt({211, 301})).at(256, 256).east, beside + 1, 20);
    }

    void itIsTwiceAsFastOverWater() {
        const Grid coast = gridOf(map.size, [](int x, int) { return x < 128 ? -1 : 0.01; });
        VERIFY_NEAR(windOver(coast, {{"water.level", 0}}).at(50, 256).east, 20, 0.05);
        VERIFY_NEAR(windOver(coast, {{"water.level", 0}}).at(460, 256).east, 10, 0.05);
        VERIFY_NEAR(windOver(coast, {{"water.level", 0}, {"water.land-wind", 0.8}}).at(50, 256).east, 12.5, 0.05);
        VERIFY_NEAR(windOver(coast, {{"water.level", "none"}}).at(50, 256).east, 10, 0.05);
    }

    void eachLatitudeHasItsCell() {
        const auto at = [](double latitude, const ParameterValues& more = {}) {
            ParameterValues settings{{"wind.regime", "latitude"}, {"wind.latitude", latitude}};
            settings.insert(more);
            return windOver(Grid(map.size), settings);
        };
        for (const auto& [latitude, from] :
             {std::pair{20, 45}, {-20, 135}, {45, 225}, {-45, 315}, {75, 45}, {-75, 135}})
            VERIFY_NEAR(originOf(at(latitude).at(256, 256)), from, 0.1);
        const WindField wide = at(12.5, {{"wind.latitude-span", 65}});
        VERIFY_NEAR(originOf(wide.at(100, 0)), 225, 0.1);
        VERIFY_NEAR(originOf(wide.at(100, 512)), 135, 0.1);
        const Vector2 own = at(30, {{"wind.bearing-curve", "60:200,0:100"}, {"wind.speed-curve", "10:1.5"}}).at(9, 9);
        VERIFY_NEAR(originOf(own), 150, 0.1);
        VERIFY_NEAR(speedOf(own), 15, 0.01);
    }

    void aBrushSteersBoostsAndCalmsIt() {
        Desert desert(map.size, map.cell);
        const auto paint = [&](ParameterValues values) {
            values.insert({{"size", 80}, {"strength", 1}});
            applyEdit(desert, {"brush", values});
        };
        paint({{"action", "steer"}, {"path", "100,100;250,250"}});
        paint({{"layer", "wind-strength"}, {"path", "400,100"}});
        paint({{"layer", "wind-strength"}, {"action", "lower"}, {"path", "400,400;400,400"}, {"falloff", 0.5}});
        const WindField wind = steerWinds(desert).front();
        VERIFY_NEAR(originOf(wind.at(180, 180)), 315, 1);
        VERIFY_NEAR(speedOf(wind.at(400, 100)), 16, 0.3);
        VERIFY_NEAR(speedOf(wind.at(400, 400)), 0, 0.01);
        VERIFY_NEAR(wind.at(100, 400).east, 10, 1e-3);
    }

    void aRoseGivesEachWindStepsByTheSandThatItMoves() {
        Desert desert({16, 16}, 1);
        desert.setSettings(settingsWith({{"wind.regime", "rose"}, {"wind.rose", "270:14:1, 0:8:3, 90:4:6"}}));
        const FluxLaw law({});
        const double eastward = law.flux(14);
        const double southward = 3 * law.flux(8);
        const Drift drift = driftOf(desert.settings().wind.rose, {});
        VERIFY_NEAR(drift.towards, 90 + degrees(std::atan2(southward, eastward)), 0.01);
        VERIFY_NEAR(drift.steadiness, std::hypot(eastward, southward) / (eastward + southward), 1e-5);
        const Seasons seasons(desert);
        std::array<int, 3> steps{};
        for (int step = 0; step < 12000; ++step)
            ++steps.at(seasons.windAt(step));
        VERIFY_NEAR(steps[0] / 12000.0, eastward / (eastward + southward), 0.01);
        QCOMPARE(steps[2], 0);
    }

    void aBadRoseOrCurveIsExplained() {
        const auto errorFor = [](const char* key, const char* value) {
            return errorFrom([&] { settingsWith({{key, value}}); });
        };
        VERIFY_CONTAINS(errorFor("wind.rose", "270:10"), "FROM:SPEED:SHARE");
        VERIFY_CONTAINS(errorFor("wind.rose", "270:10:1,90:nan:1"), "90:nan:1");
        VERIFY_CONTAINS(errorFor("wind.rose", "270:10:0"), "a share above 0");
        VERIFY_CONTAINS(errorFor("wind.speed-curve", "0:1,45:9"), "from 0 to 2");
        VERIFY_CONTAINS(errorFor("water.level", "high"), "must be a number");
    }

    void itFollowsEditsToTheRock() {
        Desert desert(map.size, map.cell);
        Simulation simulation(desert);
        const auto flat = simulation.winds();
        simulation.step();
        QVERIFY(simulation.winds() == flat);
        desert.replace(Layer::Bedrock, hill());
        VERIFY_BETWEEN(simulation.winds()->front().at(196, 256).east, 5, 8.5);
        desert.replace(Layer::Bedrock, {});
        VERIFY_NEAR(simulation.winds()->front().at(196, 256).east, 10, 1e-4);
    }
};

QTEST_GUILESS_MAIN(WindTest)
#include "wind_test.moc"
