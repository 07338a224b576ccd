#include "core/grid/extremes.h"
#include "core/grid/filter.h"
#include "core/grid/shadow.h"
#include "core/support/random.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

Grid speckles(GridSize size) {
    return gridOf(size, [](int x, int y) { return randomUnit({x, y}); });
}

void addSizes() {
    QTest::addColumn<int>("from");
    QTest::addColumn<int>("to");
    QTest::addColumn<bool>("wraps");
    for (const auto& [from, to] : {std::pair{2, 97}, {33, 129}, {40, 160}, {101, 130}, {64, 64}, {150, 38}})
        for (const bool wraps : {false, true})
            QTest::addRow("%d to %d, %s", from, to, wraps ? "wrapping" : "open") << from << to << wraps;
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void enlargingIsBilinear_data() { addSizes(); }

    void enlargingIsBilinear() {
        QFETCH(int, from);
        QFETCH(int, to);
        QFETCH(bool, wraps);
        const Edges edges = wraps ? Edges::Wrap : Edges::Open;
        const auto [small, large] = std::minmax(from, to);
        const Grid source = speckles({small, small});
        const Grid result = Filter::linear(source.size(), {large, large}, edges)(source);
        const double scale = double(cellsSpanned(small, edges)) / cellsSpanned(large, edges);
        for (int y = 0; y < large; ++y)
            for (int x = 0; x < large; ++x)
                VERIFY_NEAR(result[y][x], interpolate(source, x * scale, y * scale, edges), 1e-5);
    }

    void filteringRowByRowGivesTheSameBits_data() { addSizes(); }

    void filteringRowByRowGivesTheSameBits() {
        QFETCH(int, from);
        QFETCH(int, to);
        QFETCH(bool, wraps);
        const Edges edges = wraps ? Edges::Wrap : Edges::Open;
        const Grid source = speckles({from, from + 3});
        const GridSize size{to, to + 5};
        for (const Filter& filter :
             {Filter::linear(source.size(), size, edges), Filter::gaussian(source.size(), size, 2.5, edges)}) {
            const Grid whole = filter(source);
            QVERIFY(filter.ofRows([&](int y, float* row) { std::ranges::copy(source.row(y), row); }) == whole);
            Grid gathered(size);
            filter.toRows(source, [&](int y, const float* row) { std::copy_n(row, to, gathered[y]); });
            QVERIFY(gathered == whole);
        }
    }

    void aWallCastsAShadowOfItsHeightOverTheSlope_data() {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("direction");
        for (const int width : {5, 64, 203})
            for (const int direction : {-1, 1})
                QTest::addRow("%d wide, going %d", width, direction) << width << direction;
    }

    void aWallCastsAShadowOfItsHeightOverTheSlope() {
        QFETCH(int, width);
        QFETCH(int, direction);
        const GridSize size{width, 3};
        const int wall = width / 3;
        for (const Edges edges : {Edges::Open, Edges::Wrap}) {
            const Grid shadow = shadowEnvelope(gridOf(size, [&](int x, int) { return x == wall ? 30 : 0; }),
                                               {size, 2, edges}, {float(direction), 0}, 0.125F);
            for (int x = 0; x < width; ++x) {
                const int along = direction * (x - wall);
                const int behind = edges == Edges::Wrap ? sampleAt(along, width, edges) : along;
                VERIFY_NEAR(shadow[1][x], behind < 0 ? 0 : std::max(30 - 0.25 * behind, 0.0), 1e-4);
            }
        }
    }

    void anExtremeSpreadsOverASquareAndRoundAWrappingEdge() {
        Grid values({20, 12}, 1);
        values[0][18] = 5;
        values[6][6] = -3;
        const auto square = [](float inside, const auto& holds) {
            return gridOf({20, 12}, [&](int x, int y) { return holds(x, y) ? inside : 1; });
        };
        QVERIFY(lowestAround(values, 2, Edges::Open) ==
                square(-3, [](int x, int y) { return std::abs(x - 6) <= 2 && std::abs(y - 6) <= 2; }));
        QVERIFY(highestAround(values, 2, Edges::Open) == square(5, [](int x, int y) { return x >= 16 && y <= 2; }));
        QVERIFY(highestAround(values, 2, Edges::Wrap) ==
                square(5, [](int x, int y) { return (x >= 16 || x == 0) && (y <= 2 || y >= 10); }));
    }

    void aSumLeavesOutThePadding() {
        for (const int width : {1, 7, 8, 21})
            QCOMPARE(sumOf(Grid({width, 5}, 0.5F)), 2.5 * width);
    }
};

QTEST_GUILESS_MAIN(GridTest)
#include "grid_test.moc"
