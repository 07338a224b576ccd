#include "core/io/project_file.h"
#include "tests/support/checks.h"
#include "tests/support/command_line.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

#include <QImage>

using namespace khamsin;
using namespace khamsin::test;

class ImportTest : public QObject, CommandLine {
    Q_OBJECT

    const Grid ground_ = gridOf({24, 16}, [](int x, int y) { return 100.5 + x + 30 * y; });

    Desert project(const QString& stem) const { return loadProject(path(stem + ".khamsin")); }

private Q_SLOTS:
    void init() {
        startAfresh();
        saveProject(Desert({24, 16}, 1), path("a.khamsin"));
        QByteArray text = "ncols 24\nnrows 16\nxllcorner 0\nyllcorner 0\ncellsize 2.5\nNODATA_value -1\n";
        for (int i = 0; i < 24 * 16; ++i)
            text += QByteArray::number(i == 50 ? -1 : ground_[i / 24][i % 24]) + (i % 24 == 23 ? '\n' : ' ');
        writeFile(path("Wādī Rum.ASC"), text);
        QImage grey(32, 16, QImage::Format_Grayscale8);
        grey.fill(QColor(51, 51, 51));
        QVERIFY(grey.save(path("grey.png")));
        writeFile(path("big.raw"), QByteArray::fromHex("0100").repeated(20 * 18));
    }

    void newTakesTheSizeAndCellFromTheFile() {
        const Result result = run("new b.khamsin --preset erg --bedrock \"Wādī Rum.ASC\"");
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.problems, "around them: 1.");
        QVERIFY(project("b").map() == (MapGeometry{{24, 16}, 2.5, Edges::Open}));
        VERIFY_BETWEEN(largestDifference(project("b").layer(Layer::Bedrock), ground_), 0, 1e-4);

        VERIFY_CONTAINS(run("new c.khamsin --bedrock \"Wādī Rum.ASC\" --cell 4").problems, "own cell is 2.5 m");
        QCOMPARE(project("c").map().cell, 4);
    }

    void aRangeScalesAnImage() {
        VERIFY_CONTAINS(run("new b.khamsin --preset blank --bedrock grey.png --range -10.5:499.5").problems,
                        "steps of 2 m");
        QVERIFY(project("b").layer(Layer::Bedrock) == Grid({32, 16}, 91.5F));
        VERIFY_CONTAINS(run("import a.khamsin grey.png --layer vegetation").problems, "stretched");
        QVERIFY(project("a").layer(Layer::Vegetation) == Grid({24, 16}, 0.2F));
    }

    void aRawFileTakesItsOptions() {
        QCOMPARE(run("import a.khamsin big.raw --layer bedrock --size 20x18 --byte-order big --range 0:65535 "
                     "--map file --cell 3 -o b.khamsin")
                     .status,
                 0);
        QVERIFY(project("b").layer(Layer::Bedrock) == Grid({20, 18}, 256) && project("b").map().cell == 3);
        QVERIFY(project("a") == Desert({24, 16}, 1));
    }

    void anExportedPngComesBackWithNoRange() {
        QCOMPARE(run("import a.khamsin \"Wādī Rum.ASC\" --layer bedrock").status, 0);
        QCOMPARE(run("export a.khamsin out.png").status, 0);
        QCOMPARE(run("new b.khamsin --preset blank --bedrock out.png").status, 0);
        VERIFY_BETWEEN(largestDifference(project("b").height(), ground_), 0, 473.0 / 65535);
    }

    void aMistakeIsNamedAndChangesNothing_data() {
        addMistakeColumns();
        QTest::newRow("new b.khamsin --bedrock grey.png --range 5") << 2 << "MIN:MAX";
        QTest::newRow("new b.khamsin --bedrock grey.png --range 5:1") << 2 << "MIN below MAX";
        QTest::newRow("new b.khamsin --bedrock grey.png --range 0,5:1,5") << 2 << "MIN:MAX";
        QTest::newRow("new b.khamsin --bedrock grey.png --size 64") << 1 << "32x16";
        QTest::newRow("new b.khamsin --range 0:1") << 2 << "no --bedrock";
        QTest::newRow("new b.khamsin --bedrock big.raw") << 1 << "720 bytes";
        QTest::newRow("import a.khamsin big.raw --layer sand --size 20x17") << 1 << "720 bytes are not 20x17";
        QTest::newRow("import a.khamsin big.raw --layer sand --byte-order middle") << 2 << "--byte-order must be";
        QTest::newRow("import a.khamsin grey.png --layer sand --byte-order big") << 2 << "does not apply";
        QTest::newRow("import a.khamsin grey.png --layer sand --coding mapbox") << 2 << "does not apply";
        QTest::newRow("import a.khamsin grey.png --layer sand --size 32x16") << 2 << "only for raw";
        QTest::newRow("import a.khamsin grey.png --layer sand --map file") << 2 << "only for --layer bedrock";
        QTest::newRow("import a.khamsin grey.png --layer bedrock --cell 2") << 2 << "--map file";
        QTest::newRow("import a.khamsin grey.png --layer sand --range -9:1") << 1 << "sand must be from 0";
        QTest::newRow("import a.khamsin \"Wādī Rum.ASC\" --layer bedrock --range 0:9") << 2 << "holds heights";
    }

    void aMistakeIsNamedAndChangesNothing() { checkMistake(); }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
