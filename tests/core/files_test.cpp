#include "core/io/export/heightmap.h"
#include "core/io/import/import_layer.h"
#include "core/io/project_file.h"
#include "core/io/zip_archive.h"
#include "core/simulation/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QtEndian>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace khamsin;
using namespace khamsin::test;

namespace {

/// Neither square nor symmetric, with every layer in use.
Desert sampleDesert() {
    Desert desert = sandSheet({21, 17}, 0.3, 2, wrapping({{"wind.from", 12.345678912}, {"sand.repose", 41}}), 99);
    desert.replace(Layer::Bedrock, gridOf({21, 17}, [](int x, int y) { return 0.1 * x - 0.03 * y; }));
    desert.replace(Layer::DuneScale, Grid({21, 17}, 2));
    desert.replace(Layer::Hardness, gridOf({21, 17}, [](int x, int) { return x / 20.0; }));
    desert.replace(Layer::Mask, gridOf({21, 17}, [](int, int y) { return y / 16.0; }));
    Simulation(desert).run(5);
    return desert;
}

/// A project of flat rock, 16 by 16, whose manifest has `changes` made to it.
void writeProjectByHand(const QString& path, const QJsonObject& changes, float rock = 0) {
    QJsonObject manifest{{"format", "khamsin-project"},
                         {"version", 1},
                         {"width", 16},
                         {"height", 16},
                         {"cell_m", 1},
                         {"seed", 1},
                         {"step", 0},
                         {"time_s", 0},
                         {"settings", QJsonObject()},
                         {"layers", QJsonArray{"bedrock", "sand"}}};
    for (const QString& key : changes.keys())
        manifest[key] = changes[key];
    const QByteArray text = QJsonDocument(manifest).toJson();
    const std::vector<float> bedrock(256, rock);
    const std::vector<float> sand(256);
    writeZip(path, {{"project.json", {std::as_bytes(std::span(text.data(), text.size()))}},
                    {"layers/bedrock.r32", {std::as_bytes(std::span(bedrock))}},
                    {"layers/sand.r32", {std::as_bytes(std::span(sand))}}});
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString project_ = folder_.filePath("désert à moi.khamsin");

    QString loadError() const {
        return errorFrom([&] { loadProject(project_); });
    }

private Q_SLOTS:
    void aProjectComesBackWhole() {
        saveProject(sampleDesert(), project_);
        QVERIFY(loadProject(project_) == sampleDesert());
        saveProject(Desert({16, 16}, 1), project_);
        QVERIFY(loadProject(project_) == Desert({16, 16}, 1));
    }

    void aVersionOneProjectOpens() {
        Desert desert = loadProject(KHAMSIN_SOURCE_DIR "/tests/data/version-1.khamsin");
        QVERIFY((desert.map() == MapGeometry{{24, 16}, 0.5, Edges::Wrap}));
        QCOMPARE(desert.seed(), 7);
        QCOMPARE(desert.clock.step, 10);
        QCOMPARE(desert.settings().wind.from, 123);
        QCOMPARE(desert.layer(Layer::Bedrock)[3][5], 0.125F * 5 - 0.25F * 3);
        QCOMPARE(desert.layer(Layer::StartingSand)[3][5], 2);
        QCOMPARE(desert.layer(Layer::DuneScale)[3][5], 2);
        VERIFY_NEAR(desert.volume(Layer::Sand) + desert.volume(Layer::MovingSand), 2 * 24 * 16 * 0.25, 1e-3);
    }

    void aVersionTwoProjectOpens() {
        const Desert desert = loadProject(KHAMSIN_SOURCE_DIR "/tests/data/version-2.khamsin");
        constexpr GridSize size{20, 16};
        QVERIFY((desert.map() == MapGeometry{size, 2, Edges::Open}));
        QVERIFY(desert.layer(Layer::Bedrock) == gridOf(size, [](int x, int y) { return x - 0.5 * y; }));
        QVERIFY(desert.layer(Layer::Hardness) == gridOf(size, [](int x, int) { return x / 32.0; }));
        QVERIFY(desert.layer(Layer::Mask) == gridOf(size, [](int, int y) { return y / 16.0; }));
    }

    void anyDamageIsRefusedOrHarmless() {
        const Desert desert = sampleDesert();
        saveProject(desert, project_);
        const QByteArray whole = contentsOf(project_);
        for (qsizetype at = 0; at < whole.size(); at += 11) {
            QByteArray damaged = whole;
            damaged[at] = char(damaged[at] ^ 0x41);
            writeFile(project_, damaged);
            if (const QString error = loadError(); error == "(no error)")
                QVERIFY(loadProject(project_) == desert);
            else
                VERIFY_CONTAINS(error, project_);
            writeFile(project_, whole.left(at));
            VERIFY_CONTAINS(loadError(), project_);
        }
    }

    void aWrongProjectIsRefusedWithTheCause() {
        writeProjectByHand(project_, {});
        QVERIFY(loadProject(project_) == Desert({16, 16}, 1));
        const std::vector<std::pair<QJsonObject, QString>> faults{
            {{{"version", 3}}, "newer Khamsin"},
            {{{"format", "other"}}, "\"format\""},
            {{{"width", 8000}, {"height", 8000}}, "does not hold 8000x8000"},
            {{{"width", 1e12}}, "\"width\""},
            {{{"cell_m", 0}}, "cell"},
            {{{"settings", QJsonObject{{"sand.repose", 90}}}}, "sand.repose"},
            {{{"layers", QJsonArray{"bedrock"}}}, "\"layers\""},
            {{{"layers", QJsonArray{"bedrock", "sand", "dune-scale"}}}, "dune-scale.r32 is missing"},
        };
        for (const auto& [changes, cause] : faults) {
            writeProjectByHand(project_, changes);
            VERIFY_CONTAINS(loadError(), cause);
        }
        writeProjectByHand(project_, {}, NAN);
        VERIFY_CONTAINS(loadError(), "not numbers");
        VERIFY_CONTAINS(errorFrom([&] { loadProject(folder_.path()); }), "not an ordinary file");
    }

    void aWriteThatRunsOutOfRoomLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        std::signal(SIGXFSZ, SIG_IGN);
        for (const char* name : {"a.khamsin", "a.png", "a.r16", "a.r32"}) {
            const QString path = folder.filePath(name);
            const Desert desert = sampleDesert();
            writeFile(path, "old");
            rlimit limit{};
            getrlimit(RLIMIT_FSIZE, &limit);
            const rlimit tight{200, limit.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString error = errorFrom([&] {
                if (path.endsWith("khamsin"))
                    saveProject(desert, path);
                else
                    exportHeightmap({desert.height()}, path);
            });
            setrlimit(RLIMIT_FSIZE, &limit);
            VERIFY_CONTAINS(error, "Cannot write " + path);
            QCOMPARE(contentsOf(path), "old");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 4);
#else
        QSKIP("It needs a limit on file size");
#endif
    }

    void exportsHoldTheRightValuesNorthRowFirst() {
        const Grid values = gridOf({21, 17}, [](int x, int y) { return -7 + x + 100 * y; });
        QVERIFY(!exportHeightmap({values}, folder_.filePath("a.r32")));
        QCOMPARE(contentsOf(folder_.filePath("a.r32")), rawBytes(values));
        QCOMPARE(rawBytes(values).mid(4 * 8, 4), QByteArray::fromHex("0000803f"));

        const std::optional<ValueRange> range = exportHeightmap({values}, folder_.filePath("a.PNG"));
        QVERIFY(range && range->min == -7 && range->max == 1613);
        exportHeightmap({values}, folder_.filePath("a.r16"));
        const QByteArray raw = contentsOf(folder_.filePath("a.r16"));
        const QImage image(folder_.filePath("a.PNG"));
        QCOMPARE(raw.size(), 2 * 21 * 17);
        QCOMPARE(image.format(), QImage::Format_Grayscale16);
        QCOMPARE(image.text("max"), "1613");
        QVERIFY(!contentsOf(folder_.filePath("a.PNG")).contains("gAMA"));
        for (int i = 0; i < 21 * 17; ++i) {
            const quint16 level = qFromLittleEndian<quint16>(raw.data() + 2 * i);
            VERIFY_NEAR(level, (values[i / 21][i % 21] + 7) / 1620.0 * 65535, 0.501);
            QCOMPARE(reinterpret_cast<const quint16*>(image.scanLine(i / 21))[i % 21], level);
        }
    }

    void aFlatLayerExportsAsZeros() {
        exportHeightmap({Grid({16, 16}, 0.25), Grid({16, 16}, 0.5), Grid({16, 16}, 1), Grid({16, 16})},
                        folder_.filePath("four.png"));
        QCOMPARE(QImage(folder_.filePath("four.png")).pixelColor(3, 3), QColor::fromRgba64(16384, 32768, 65535, 0));
        const std::optional<ValueRange> range = exportHeightmap({Grid({16, 16}, 5)}, folder_.filePath("flat.r16"));
        QVERIFY(range && range->min == 5 && range->max > 5);
        QCOMPARE(contentsOf(folder_.filePath("flat.r16")), QByteArray(512, 0));
    }

    void importTakesTheMapsSizeOrASquare() {
        Desert desert = sampleDesert();
        const QString path = folder_.filePath("in.R32");
        const Grid exact = gridOf({21, 17}, [](int x, int y) { return x + 0.01 * y; });
        writeFile(path, rawBytes(exact));
        QVERIFY(importLayer(desert, path, Layer::Sand).isEmpty());
        QVERIFY(desert.layer(Layer::Sand) == exact && desert.layer(Layer::StartingSand) == exact);
        QCOMPARE(desert.volume(Layer::MovingSand), 0);

        Desert square({31, 31}, 1);
        writeFile(path, rawBytes(gridOf({16, 16}, [](int x, int) { return x; })));
        VERIFY_CONTAINS(importLayer(square, path, Layer::Bedrock), "from 16x16");
        QCOMPARE(square.layer(Layer::Bedrock)[4][9], 4.5F);
    }

    void aBadImportIsNamedAndChangesNothing() {
        Desert desert = sampleDesert();
        const QString path = folder_.filePath("bad.r32");
        const auto errorFor = [&](const QByteArray& contents) {
            writeFile(path, contents);
            return errorFrom([&] { importLayer(desert, path, Layer::Sand); });
        };
        const auto withOne = [](double value) {
            return rawBytes(gridOf({21, 17}, [=](int x, int y) { return x == 4 && y == 9 ? value : 1; }));
        };
        VERIFY_CONTAINS(errorFor(QByteArray(1001, 0)), "1001 bytes");
        VERIFY_CONTAINS(errorFor({}), "0 samples a side");
        VERIFY_CONTAINS(errorFor(withOne(NAN)), "column 4 of row 9 is nan");
        VERIFY_CONTAINS(errorFor(withOne(-2)), "is -2, but sand must be from 0");
        QVERIFY(desert == sampleDesert());
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
