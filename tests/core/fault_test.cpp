#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr MapGeometry square{{257, 257}, 1};

/// A straight fault from west to east through the middle of flat rock, 10 m high and 4 m wide, with `changes`.
Grid faultWith(const ParameterValues& changes) {
    const ParameterValues plain{{"from", "0,128"}, {"to", "256,128"}, {"throw", 10},
                                {"smoothing", 4},  {"across", 0},     {"crack-length", 0}};
    return rockAfter(flatRock(square), {"fault", with(plain, changes)});
}

/// How far south the scarp of such a fault is, in each column.
Grid traceOf(const Grid& rock) {
    const Grid columns = transposed(rock);
    return gridOf({rock.width(), 1}, [&](int x, int) {
        return std::accumulate(columns.row(x).begin(), columns.row(x).end(), 0.0) / 10 - 0.5;
    });
}

double strayOf(const Grid& rock) {
    return meanDifference(traceOf(rock), Grid({rock.width(), 1}, 128));
}

} // namespace

class FaultTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFaultThatCrossesTheMapGoesThroughItsEnds() {
        for (int seed = 1; seed <= 8; ++seed) {
            const Grid rock = faultWith({{"from", "60,150"},
                                         {"to", "170,90"},
                                         {"throw", 10},
                                         {"smoothing", 12},
                                         {"across", 1},
                                         {"steps", 4},
                                         {"seed", seed}});
            VERIFY_NEAR(rock[150][60], 5, 1.5);
            VERIFY_NEAR(rock[90][170], 5, 1.5);
        }
    }

    void theSideWithTheNorthWestCornerIsThrown() {
        for (int bearing = 0; bearing < 360; bearing += 25) {
            const Point way = Point{std::cos(bearing * 0.01745), std::sin(bearing * 0.01745)} * 40;
            const Point middle{150, 110};
            const double side = std::copysign(1, (Point() - middle).dot(way.turnedRight()));
            for (const double rise : {10.0, -7.0}) {
                const Grid rock =
                    faultWith({{"from", textOf(middle - way)}, {"to", textOf(middle + way)}, {"throw", rise}});
                const auto wrong = [&](int x, int y) {
                    const double distance = side * (Point{1.0 * x, 1.0 * y} - middle).dot(way.turnedRight()) / 40;
                    return std::abs(distance) > 2.01 && rock[y][x] != (distance > 0 ? rise : 0);
                };
                QCOMPARE(countOf(square.size, wrong), 0);
            }
        }
    }

    void aJaggedFaultKeepsThatRule() {
        for (int seed = 0; seed < 10; ++seed) {
            const Grid rock = rockAfter(flatRock(square), {"fault", {{"seed", seed}, {"across", 1}, {"along", 1}}});
            QCOMPARE(rock[0][0], 20);
            QCOMPARE(rock[256][256], 0);
        }
    }

    void aLineThroughThatCornerThrowsTheNorthEast() {
        for (const auto& [from, to] : {std::pair{"0,0", "256,256"}, {"200,200", "50,50"}}) {
            const Grid rock = faultWith({{"from", from}, {"to", to}});
            QVERIFY(rock[0][256] == 10 && rock[256][0] == 0);
        }
    }

    void stepsStopAtWhatTheMapResolves() {
        const auto stepped = [](int steps) { return faultWith({{"across", 0.5}, {"steps", steps}}); };
        QVERIFY(stepped(13) == stepped(8));
        QVERIFY(stepped(7) != stepped(8));
        VERIFY_BETWEEN(strayOf(stepped(0)), 0, 1e-4);
        VERIFY_CONTAINS(notesFrom(flatRock(square), {"fault", {{"steps", 13}}}), "resolves 8 subdivision steps");
        QCOMPARE(notesFrom(flatRock(square), {"fault", {{"steps", 8}}}), "");
    }

    void variationMovesTheLineAndSmoothingDoesNot() {
        const Grid jagged = faultWith({{"across", 0.4}});
        VERIFY_BETWEEN(strayOf(jagged), 1, 10);
        VERIFY_NEAR(strayOf(faultWith({{"across", 0.8}})) / strayOf(jagged), 2, 0.05);
        VERIFY_BETWEEN(meanDifference(traceOf(faultWith({{"across", 0.4}, {"along", 1}})), traceOf(jagged)), 0.5, 10);

        const Grid smooth = faultWith({{"across", 0.4}, {"smoothing", 30}});
        QCOMPARE(countOf(square.size, [&](int x, int y) { return (smooth[y][x] - 5) * (jagged[y][x] - 5) < 0; }), 0);
        const Grid wide = faultWith({{"smoothing", 30}});
        QVERIFY(wide[113][50] == 10 && wide[114][50] < 10 && wide[142][50] > 0 && wide[143][50] == 0);
    }

    void aTaperedFaultDiesOutAtItsEnds() {
        const Grid rock = faultWith({{"from", "48,128"}, {"to", "208,128"}, {"ends", "taper"}, {"taper", 0.25}});
        VERIFY_NEAR(rock[125][128], 10, 0.05);
        VERIFY_NEAR(rock[125][68], 5, 0.05);
        VERIFY_NEAR(rock[125][188], 5, 0.05);
        const auto beyond = [&](int x, int y) {
            return rock[y][x] != 0 && (x <= 48 || x >= 208 || y <= 48 || y > 130);
        };
        QCOMPARE(countOf(square.size, beyond), 0);
    }

    void theThrownSideTiltsBackOverItsReach() {
        const Grid rock = faultWith({{"reach", 60}});
        VERIFY_NEAR(rock[98][10], 10 * 0.75 * 0.75, 1e-4);
        QCOMPARE(rock[68][10], 0);
    }

    void aBendBowsTheLineToTheRight() {
        for (const double bend : {40.0, -25.0}) {
            const Grid parabola =
                gridOf({257, 1}, [&](int x, int) { return 128 + 4 * bend * x / 256 * (1 - x / 256.0); });
            VERIFY_BETWEEN(largestDifference(traceOf(faultWith({{"bend", bend}})), parabola), 0, 0.1);
        }
    }

    void separationOpensAFissure() {
        const Grid rock = faultWith({{"separation", 20}, {"fissure-depth", 6}});
        for (const auto& [y, height] : {std::pair{115, 10}, {121, -6}, {135, -6}, {138, -3}, {141, 0}})
            VERIFY_NEAR(rock[y][77], height, 1e-4);
        QCOMPARE(rangeOf(faultWith({{"fissure-depth", 6}})).min, 0);
    }

    void cracksReachIntoTheHigherSide() {
        // Six steps make the last cuts in segments 8 m long.
        const auto reachOf = [](const ParameterValues& changes) {
            return rangeOf(traceOf(faultWith(with({{"steps", 6}, {"smoothing", 0}}, changes))));
        };
        const ValueRange plain = reachOf({{"crack-length", 2}});
        VERIFY_BETWEEN(128 - plain.min, 10, 16);
        VERIFY_NEAR(plain.max, 128, 0.3);
        VERIFY_NEAR((128 - reachOf({{"crack-length", 4}}).min) / (128 - plain.min), 2, 0.2);
        VERIFY_NEAR((128 - reachOf({{"crack-length", 2}, {"crack-width", 2}}).min) / (128 - plain.min), 2, 0.5);

        const Grid lowered = faultWith({{"steps", 6}, {"crack-length", 2}, {"throw", -10}});
        QVERIFY(countOf(square.size, [&](int x, int y) { return y > 135 && lowered[y][x] < -1; }) > 10);
        QCOMPARE(countOf(square.size, [&](int x, int y) { return y < 125 && lowered[y][x] != -10; }), 0);
    }

    void aFaultWithNoLengthOrOffTheMapChangesNothing() {
        const Desert desert = hills(square);
        const Edit point{"fault", {{"from", "40,50"}, {"to", "40,50"}}};
        QVERIFY(after(desert, point) == desert);
        VERIFY_CONTAINS(notesFrom(desert, point), "in one place");
        const Edit away{"fault", {{"from", "5000,0"}, {"to", "6000,0"}, {"ends", "taper"}}};
        QVERIFY(after(desert, away) == desert);
        VERIFY_CONTAINS(notesFrom(desert, away), "off the map");
    }
};

QTEST_GUILESS_MAIN(FaultTest)
#include "fault_test.moc"
