// Sand on rough, real ground. KHAMSIN_HEIGHTMAPS names the folder of public elevation files.
#include "core/io/import/import_layer.h"
#include "core/simulation/mature.h"
#include "core/simulation/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

#include <QDir>

using namespace khamsin;
using namespace khamsin::test;

class RealGroundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sandRestsAndShowsNeitherTheEdgeNorTheGrid_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("abrasion");
        QTest::newRow("canyon") << "grandcanyon.tif" << 0.0;
        QTest::newRow("canyon, wearing") << "grandcanyon.tif" << 0.02;
        QTest::newRow("fault") << "carrizo.tif" << 0.0;
    }

    void sandRestsAndShowsNeitherTheEdgeNorTheGrid() {
        if (qEnvironmentVariableIsEmpty("KHAMSIN_HEIGHTMAPS"))
            QSKIP("KHAMSIN_HEIGHTMAPS names no folder");
        QFETCH(QString, file);
        QFETCH(double, abrasion);
        const Import ground =
            readImport(QDir(qEnvironmentVariable("KHAMSIN_HEIGHTMAPS")).filePath(file), infoOf(Layer::Bedrock));
        const double cell = ground.cell.value_or(0);
        Desert desert(ground.values.size(), cell);
        desert.replace(Layer::Bedrock, ground.values);
        desert.setSettings(settingsWith({{"dunes.size", 40 * cell}, {"sand.abrasion", abrasion}}));
        applyEdit(desert, {"sand", {{"depth", 2.5 * cell}, {"size", 40 * cell}}});
        growDunes(desert);
        Simulation(desert).run(1000);

        const Grid& sand = desert.layer(Layer::Sand);
        const auto columnMean = [&](int x) {
            return meanOf(gridOf({1, sand.height()}, [&](int, int y) { return sand[y][x]; }));
        };
        const double pile =
            std::max(columnMean(0) - columnMean(10), columnMean(sand.width() - 1) - columnMean(sand.width() - 11)) /
            cell;
        // The wind is along the rows, so stripes would make deep sand rougher across them than along them.
        const Grid height = desert.height();
        const auto roughness = [&](int east, int south) {
            return sumOf(gridOf({sand.width() - 2, sand.height() - 2}, [&](int column, int row) {
                const int x = column + 1;
                const int y = row + 1;
                return sand[y][x] > cell
                           ? std::abs(2 * height[y][x] - height[y - south][x - east] - height[y + south][x + east])
                           : 0;
            }));
        };
        const double stripes = roughness(0, 1) / roughness(1, 0);
        qInfo("steepest %.1f, at most %.1f; edge %.2f cells; stripes %.2f", measureDunes(desert).steepestSand,
              steepestSand(desert), pile, stripes);
        QVERIFY(rangeOf(sand).min >= 0);
        VERIFY_BETWEEN(measureDunes(desert).steepestSand, 0, 34);
        QVERIFY(pile < 0.5 && stripes < 1);
    }
};

QTEST_GUILESS_MAIN(RealGroundTest)
#include "real_ground_test.moc"
