#include "core/simulation/mature.h"
#include "core/simulation/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"

using namespace khamsin;
using namespace khamsin::test;

// The rows of the validation table in docs/sand-model.md.
class DuneShapeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dunesHaveNaturalSlopesAndLieSquareToTheWind_data() {
        QTest::addColumn<ParameterValues>("settings");
        QTest::addColumn<double>("cell");
        QTest::addColumn<bool>("mature");
        for (const int from : {0, 22, 45, 110, 203, 270, 330})
            QTest::addRow("from %d", from) << ParameterValues{{"wind.from", from}} << 1.0 << false;
        QTest::addRow("matured") << ParameterValues{{"wind.from", 250}} << 1.0 << true;
        QTest::addRow("open") << ParameterValues{{"map.edges", "open"}, {"wind.from", 160}} << 1.0 << false;
        QTest::addRow("shallow repose") << ParameterValues{{"sand.repose", 25}} << 1.0 << false;
        QTest::addRow("steep repose") << ParameterValues{{"sand.repose", 45}, {"sand.ramp", 0.27}} << 1.0 << false;
        QTest::addRow("large cells") << ParameterValues{{"dunes.size", 1500}} << 30.0 << false;
        QTest::addRow("gale") << ParameterValues{{"wind.speed", 40}} << 1.0 << false;
    }

    void dunesHaveNaturalSlopesAndLieSquareToTheWind() {
        QFETCH(ParameterValues, settings);
        QFETCH(double, cell);
        QFETCH(bool, mature);
        Desert desert = sandSheet({384, 384}, cell, 7 * cell, wrapping(settings));
        QVERIFY(mature ? growDunes(desert) : Simulation(desert).run(3000));

        const DuneMeasures dunes = measureDunes(desert);
        const double repose = desert.settings().sand.repose;
        qInfo("lee %.1f, windward %.1f, steepest %.1f, noise %.4f, skew %.1f", dunes.leeSlope, dunes.windwardSlope,
              dunes.steepestSand, dunes.gridNoise, dunes.crestSkew);
        VERIFY_BETWEEN(dunes.leeSlope, repose - 4, repose);
        VERIFY_BETWEEN(dunes.windwardSlope, 6, 15);
        VERIFY_BETWEEN(dunes.steepestSand, 0, repose + 1);
        VERIFY_BETWEEN(dunes.gridNoise, 0, 0.01);
        VERIFY_BETWEEN(dunes.crestSkew, 0, 10);
    }

    void aWrappingMapKeepsItsSand_data() {
        QTest::addColumn<double>("depth");
        for (const double depth : {0.4, 6.0, 300.0})
            QTest::addRow("%g m", depth) << depth;
    }

    void aWrappingMapKeepsItsSand() {
        QFETCH(double, depth);
        Desert desert = sandSheet({203, 150}, 1, depth, wrapping({{"wind.from", 235}}));
        const double before = totalSand(desert);
        Simulation(desert).run(10000);
        qInfo("change %.5f%%", 100 * (totalSand(desert) / before - 1));
        VERIFY_NEAR(totalSand(desert) / before, 1, 1e-4);
    }

    void theRampAngleSetsTheWindwardSlope() {
        for (const double ramp : {0.25, 0.5}) {
            Desert desert = sandSheet({256, 128}, 1, 8, wrapping({{"sand.ramp", ramp}}));
            Simulation(desert).run(3000);
            VERIFY_BETWEEN(measureDunes(desert).windwardSlope, 0.8 * ramp * 33, ramp * 33);
        }
    }
};

QTEST_GUILESS_MAIN(DuneShapeTest)
#include "dune_shape_test.moc"
