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

} // namespace

class WindTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void overFlatLandItIsNamedByWhereItBlowsFrom() {
        for (const auto& [from, east, south] : {std::tuple{0, 0, 7}, {90, -7, 0}, {180, 0, -7}, {270, 7, 0}}) {
            const Vector2 wind = steerWind(Grid(map.size, 100), map, {.from = double(from), .speed = 7}).at(3, 500);
            VERIFY_NEAR(wind.east, east, 1e-3);
            VERIFY_NEAR(wind.south, south, 1e-3);
        }
    }

    void aHillSlowsItUphillSpeedsItDownhillAndTurnsItAside() {
        const WindField wind = steerWind(hill(), map, {});
        VERIFY_BETWEEN(wind.at(196, 256).east, 5, 8.5);
        VERIFY_BETWEEN(wind.at(316, 256).east, 11.5, 15);
        VERIFY_BETWEEN(wind.at(256, 196).south, -5, -1.5);
        VERIFY_BETWEEN(wind.at(256, 316).south, 1.5, 5);
        VERIFY_NEAR(wind.at(10, 10).east, 10, 0.01);
        VERIFY_NEAR(steerWind(hill(), map, {.terrain = 0}).at(196, 256).east, 10, 1e-4);
    }

    void itIsTheSameAtAnyResolution() {
        constexpr MapGeometry coarse{{129, 129}, 4, Edges::Open};
        const Grid fine = hill();
        const Grid rock = gridOf(coarse.size, [&](int x, int y) { return fine[2 * y][2 * x]; });
        VERIFY_NEAR(steerWind(rock, coarse, {}).at(196, 230).east, steerWind(fine, map, {}).at(196, 230).east, 0.1);
    }

    void streamlinesDoNotBounceOffACliff() {
        const Grid cliff = gridOf(map.size, [](int x, int y) { return x + y > 256 ? 200 : 0; });
        const Streamline line = traceStreamline(steerWind(cliff, map, {.terrain = 1}), {100, 380}, 0.1, 2000);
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
        const Streamline line = traceStreamline(steerWind(Grid(map.size), map, {.speed = 6}), {200, 100}, 0.5, 10);
        QCOMPARE(line.size(), 21U);
        VERIFY_NEAR(line.front().position.east, 170, 1e-3);
        VERIFY_NEAR(line.back().position.east, 230, 1e-3);
    }

    void itFollowsEditsToTheRock() {
        Desert desert(map.size, map.cell);
        Simulation simulation(desert);
        const auto flat = simulation.wind();
        simulation.step();
        QVERIFY(simulation.wind() == flat);
        desert.replace(Layer::Bedrock, hill());
        VERIFY_BETWEEN(simulation.wind()->at(196, 256).east, 5, 8.5);
        desert.replace(Layer::Bedrock, {});
        VERIFY_NEAR(simulation.wind()->at(196, 256).east, 10, 1e-4);
    }
};

QTEST_GUILESS_MAIN(WindTest)
#include "wind_test.moc"
