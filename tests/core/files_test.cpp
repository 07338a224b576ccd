#include "core/io/export/export.h"
#include "core/io/project_file.h"
#include "core/io/zip_archive.h"
#include "core/simulation/simulation.h"
#include "core/support/random.h"
#include "tests/support/checks.h"
#include "tests/support/outside_readers.h"
#include "tests/support/scenes.h"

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

    void aLayerThatIsMostlyOneValueTakesLittleRoom() {
        constexpr GridSize size{1031, 1024};
        Desert desert(size, 1);
        desert.replace(Layer::Bedrock, gridOf(size, [](int x, int y) { return randomUnit({x, y}); }));
        desert.replace(Layer::Mask, gridOf(size, [](int x, int y) { return x < 30 ? randomUnit({y, x}) : 1; }));
        saveProject(desert, project_);
        QVERIFY(loadProject(project_) == desert);
        VERIFY_BETWEEN(double(QFileInfo(project_).size()) / size.samples(), 4, 4.3);
        QVERIFY(runProgram("python3", {"-m", "zipfile", "--test", project_}).trimmed() == "Done testing");

        QByteArray bytes = contentsOf(project_);
        const qsizetype inTheMask = bytes.indexOf("layers/mask.r32") + 5000;
        bytes[inTheMask] = char(bytes[inTheMask] ^ 4);
        writeFile(project_, bytes);
        VERIFY_CONTAINS(loadError(), "mask.r32 is damaged");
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

    void aVersionThreeProjectOpens() {
        const Desert desert = loadProject(KHAMSIN_SOURCE_DIR "/tests/data/version-3.khamsin");
        QVERIFY((desert.map() == MapGeometry{{20, 16}, 2, Edges::Open}));
        QCOMPARE(desert.layer(Layer::Hardness)[3][8], 0.25F);
        QCOMPARE(desert.settings().sand.abrasion, 0.5);
        QCOMPARE(desert.clock.step, 40);
        QCOMPARE(desert.exports.size(), 1);
        const ExportTarget target = exportTable().with(desert.exports[0]);
        QVERIFY(target.engine == EngineKind::Unity && target.path == KHAMSIN_SOURCE_DIR "/tests/data/unity");
    }

    void exportsMoveWithTheirProject() {
        Desert desert = sampleDesert();
        rememberExport(desert.exports, {folder_.filePath("out/a.png"), EngineKind::None, "sand"});
        saveProject(desert, project_);
        QVERIFY(loadProject(project_) == desert);
        const QTemporaryDir elsewhere;
        QVERIFY(QFile::copy(project_, elsewhere.filePath("b.khamsin")));
        QCOMPARE(loadProject(elsewhere.filePath("b.khamsin")).exports[0]["path"], elsewhere.filePath("out/a.png"));
    }

    void anArchiveThatClaimsMoreThanItHoldsIsRefused() {
        writeProjectByHand(project_, {{"width", 8000}, {"height", 8000}});
        QByteArray bytes = contentsOf(project_);
        for (const char* name : {"layers/bedrock.r32", "layers/sand.r32"})
            for (const int before : {22, 26}) // The two sizes, in the central directory.
                qToLittleEndian<quint32>(4 * 8000 * 8000, bytes.data() + bytes.lastIndexOf(name) - before);
        writeFile(project_, bytes);
        VERIFY_CONTAINS(loadError(), "claims more than the file holds");
    }

    void anyManifestIsRefusedOrCanBeSimulated() {
        const QStringList keys{"version", "width",      "height",   "cell_m", "seed",    "step",
                               "time_s",  "sand_in_m3", "settings", "layers", "carried", "exports"};
        const QJsonArray values{QJsonValue(),
                                true,
                                -1,
                                0,
                                0.5,
                                16,
                                1e9,
                                9e15,
                                1e308,
                                "",
                                "sand",
                                QJsonArray(),
                                QJsonObject(),
                                QJsonArray{"sand", "bedrock", "sand"},
                                QJsonArray{1, QJsonObject{{"path", 3}}},
                                QJsonObject{{"wind.rose", "0:0:0"}, {"wind.regime", "rose"}},
                                QJsonObject{{"sand.abrasion", 9}},
                                QJsonObject{{"datum", 1}}};
        int opened = 0;
        for (int trial = 0; trial < 600; ++trial) {
            QJsonObject changes;
            for (int change = 0; change <= trial % 2; ++change)
                changes[keys[qsizetype(hashOf({trial, change, 0}) % keys.size())]] =
                    values[qsizetype(hashOf({trial, change, 1}) % values.size())];
            writeProjectByHand(project_, changes);
            if (const QString error = loadError(); error != "(no error)") {
                VERIFY_CONTAINS(error, project_);
                continue;
            }
            Desert desert = loadProject(project_);
            Simulation(desert).run(3);
            QVERIFY(std::isfinite(sumOf(desert.height())));
            ++opened;
        }
        VERIFY_BETWEEN(opened, 30, 300);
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
            {{{"version", 5}}, "newer Khamsin"},
            {{{"exports", QJsonArray{QJsonObject{{"engine", "cry"}}}}}, "engine"},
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
        for (const char* name : {"a.khamsin", "a.png", "a.r16", "a.r32", "a.exr", "a.tif", "a.glb", "a.obj"}) {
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
                    exportDesert(desert, {path});
            });
            setrlimit(RLIMIT_FSIZE, &limit);
            VERIFY_CONTAINS(error, "Cannot write " + path);
            QVERIFY2(error.contains("too large") || error.contains("no room"), qPrintable(error));
            QCOMPARE(contentsOf(path), "old");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 8);
#else
        QSKIP("It needs a limit on file size");
#endif
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
