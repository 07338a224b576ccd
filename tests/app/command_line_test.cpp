#include "core/io/project_file.h"
#include "tests/support/checks.h"
#include "tests/support/command_line.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

using namespace khamsin;
using namespace khamsin::test;

class CommandLineTest : public QObject, CommandLine {
    Q_OBJECT

    QJsonDocument json(const QString& words) const { return QJsonDocument::fromJson(run(words + " --json").output); }

private Q_SLOTS:
    void init() {
        startAfresh();
        QVERIFY(succeeds(
            "new a.khamsin --preset blank --size 200x120 --cell 0.5 --set map.edges=wrap --set dunes.size=20"));
    }

    void exportsAreRememberedAndRepeated() {
        VERIFY_CONTAINS(run("export a.khamsin unreal --engine unreal --remember").output, "Scale Z: ");
        QVERIFY(succeeds("export a.khamsin scene --engine povray --set sun.height=45 --set sun.bearing=0"));
        VERIFY_CONTAINS(contentsOf(path("scene/scene.pov")), "location <");
        const QByteArray flat = contentsOf(path("unreal/height.png"));
        QVERIFY(succeeds("apply a.khamsin noise") && succeeds("export-again a.khamsin"));
        QVERIFY(!flat.isEmpty() && contentsOf(path("unreal/height.png")) != flat);
    }

    void aKillDuringASaveLeavesAWholeProject() {
        QVERIFY(succeeds("new big.khamsin --preset blank --size 2048"));
        for (int milliseconds = 20; milliseconds < 400; milliseconds += 40) {
            QProcess process;
            start(process, "apply big.khamsin contrast --set brightness=1");
            process.waitForFinished(milliseconds);
            process.kill();
            process.waitForFinished();
            const ValueRange rock = rangeOf(loadProject(path("big.khamsin")).layer(Layer::Bedrock));
            QCOMPARE(rock.min, rock.max);
        }
    }

    void aScriptGrowsDunesAndExportsThem() {
        QVERIFY(succeeds("apply a.khamsin noise --set height=0.2 --set seed=4"));
        QVERIFY(succeeds("apply a.khamsin sand --set depth=3"));
        QVERIFY(succeeds("simulate a.khamsin --mature --set wind.from=90"));
        const QJsonObject info = json("info a.khamsin").object();
        QCOMPARE(info["width"], 200);
        QCOMPARE(info["height"], 120);
        QCOMPARE(info["cell_m"], 0.5);
        QCOMPARE(info["settings"]["wind.from"], 90);
        QVERIFY(info["step"].toInt() > 1000 && info["objects"].isArray());
        VERIFY_NEAR(info["sand_m3"].toDouble(), 3 * 100 * 60, 2);
        VERIFY_BETWEEN(info["moving_sand_m3"].toDouble(), 100, 1000);

        const Desert desert = loadProject(path("a.khamsin"));
        VERIFY_NEAR(measureDunes(desert).spacing, 20, 5);
        QVERIFY(succeeds("export a.khamsin height.r32"));
        QCOMPARE(contentsOf(path("height.r32")), rawBytes(desert.height()));
        QVERIFY(succeeds("export a.khamsin sand.r32 --layer sand"));
        QCOMPARE(contentsOf(path("sand.r32")), rawBytes(desert.layer(Layer::Sand)));
        VERIFY_CONTAINS(run("export a.khamsin small.png --size 100x60").output, "100x60 samples, 1 m apart");
        QCOMPARE(QImage(path("small.png")).size(), QSize(100, 60));
    }

    void toolsTakePlacesPathsAndFiles() {
        const auto rock = [&] { return loadProject(path("b.khamsin")).layer(Layer::Bedrock); };
        QVERIFY(succeeds("new b.khamsin --preset blank --size 101 --cell 2"));
        QVERIFY(succeeds("apply b.khamsin fault --set from=100,0 --set to=100,200 --set throw=-6 --set across=0"));
        QVERIFY(rock()[50][5] == -6 && rock()[50][95] == 0);

        QVERIFY(succeeds("apply b.khamsin mask --set lowest=-1"));
        QVERIFY(succeeds("apply b.khamsin brush --set path=20,40;180,40,0.5 --set size=20"));
        QVERIFY(rock()[20][15] == -6 && rock()[20][85] > 0.5F);

        writeFile(path("block.r32"), rawBytes(Grid({16, 16}, 1)));
        QVERIFY(succeeds(
            "apply b.khamsin brush --set action=stamp --set file=block.r32 --set path=160,150 --set height=9"));
        VERIFY_NEAR(rock()[75][80], 9, 1e-5);

        QVERIFY(succeeds("apply b.khamsin crop --set from=120,100"));
        QCOMPARE(rock().size(), (GridSize{41, 51}));
        VERIFY_NEAR(rock()[25][20], 9, 1e-5);
    }

    void aToolSaysWhatItCouldNotDo() {
        QVERIFY(succeeds("apply a.khamsin subdivision2"));
        const Result result = run("apply a.khamsin craters --set count=5 --set max-relief=0.1");
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.problems, "5 of 5 could not be placed");
    }

    void stepsInPartsOnAnyThreadsEqualStepsInOne() {
        QVERIFY(succeeds("apply a.khamsin sand"));
        const QByteArray before = contentsOf(path("a.khamsin"));
        QVERIFY(succeeds("simulate a.khamsin --steps 100 --threads 1 -o whole.khamsin"));
        QCOMPARE(contentsOf(path("a.khamsin")), before);
        QVERIFY(succeeds("simulate a.khamsin --steps 37 --threads 2"));
        QVERIFY(succeeds("simulate a.khamsin --steps 63 --set dunes.size=20"));
        QVERIFY(loadProject(path("a.khamsin")) == loadProject(path("whole.khamsin")));
    }

    void rawFilesComeIn() {
        const Grid rock = gridOf({200, 120}, [](int x, int y) { return x - 3 * y; });
        writeFile(path("rock.r32"), rawBytes(rock));
        QVERIFY(succeeds("import a.khamsin rock.r32 --layer bedrock"));
        QVERIFY(loadProject(path("a.khamsin")).layer(Layer::Bedrock) == rock);
        QVERIFY(succeeds("new b.khamsin --bedrock rock.r32 --size 200x120"));
        QVERIFY(loadProject(path("b.khamsin")).layer(Layer::Bedrock) == rock);
    }

    void theWindExportsInMetresASecond() {
        QVERIFY(succeeds("simulate a.khamsin --steps 0 --set wind.from=180 --set wind.speed=8"));
        QVERIFY(succeeds("export a.khamsin north.r32 --layer wind-north --size 16"));
        VERIFY_NEAR(qFromLittleEndian<float>(contentsOf(path("north.r32")).data()), 8, 1e-4);
    }

    void renderDrawsWithNoDisplay() {
        QVERIFY(succeeds("apply a.khamsin sand"));
        QVERIFY(succeeds("render a.khamsin a.png --size 200x100 --set camera.pitch=90 --set streamlines.mode=off"));
        const QImage picture(path("a.png"));
        QCOMPARE(picture.size(), QSize(200, 100));
        VERIFY_BETWEEN(picture.pixelColor(100, 50).hue(), 20, 45);
        VERIFY_BETWEEN(picture.pixelColor(1, 1).hue(), 200, 240);
    }

    void renderStartsFromTheSavedViewAndFindsBookmarks() {
        QVERIFY(succeeds("apply a.khamsin sand"));
        Desert desert = loadProject(path("a.khamsin"));
        const QVariantMap down{{"name", "Down"}, {"east", 50},   {"height", 0}, {"south", 30},
                               {"distance", 30}, {"bearing", 0}, {"pitch", 90}, {"lens", 30}};
        desert.view = {{"look.palette", "white-sands"},
                       {"streamlines.mode", "off"},
                       {"look.haze", -1},
                       {"reference.file", path("gone.png")},
                       {"bookmarks", QVariantList{down}}};
        saveProject(desert, path("a.khamsin"));
        const Result marked = run("render a.khamsin a.png --size 64x32 --bookmark Down");
        QCOMPARE(marked.status, 0);
        QVERIFY(marked.problems.contains("look.haze") && marked.problems.contains("gone.png"));
        QVERIFY(QImage(path("a.png")).pixelColor(1, 1).saturation() < 30);
        VERIFY_CONTAINS(run("render a.khamsin a.png --bookmark Dawn").problems, "\"Down\"");

        QVERIFY(succeeds("render a.khamsin b.png --size 64x64 --set camera.at=50,50 --set camera.pitch=0 "
                         "--set look.palette=sahara"));
        VERIFY_BETWEEN(QImage(path("b.png")).pixelColor(32, 2).hue(), 200, 240);
        VERIFY_BETWEEN(QImage(path("b.png")).pixelColor(32, 61).hue(), 20, 45);
    }

    void renderDrawsTimeLapsesAndPicturesWiderThanOpenGlAllows() {
        QVERIFY(succeeds("apply a.khamsin sand"));
        const QString options =
            " --size 160x90 --set streamlines.mode=off --set camera.at=50,50 --set camera.height=40";
        const QByteArray before = contentsOf(path("a.khamsin"));
        QVERIFY(succeeds("render a.khamsin film.png --frames 3 --steps 15" + options));
        QCOMPARE(QDir(path("")).entryList({"*.png"}), (QStringList{"film-0001.png", "film-0002.png", "film-0003.png"}));
        QVERIFY(QImage(path("film-0001.png")) != QImage(path("film-0003.png")));
        QCOMPARE(contentsOf(path("a.khamsin")), before);

        QVERIFY(succeeds("render a.khamsin wide.png --size 32768x16"));
        const QImage wide(path("wide.png"));
        QCOMPARE(wide.size(), QSize(32768, 16));
        VERIFY_BETWEEN(wide.pixelColor(16384, 8).hue(), 10, 45);
    }

    void everythingListedIsDescribedAndInTheReference() {
        for (const QString what : {"presets", "tools", "settings", "layers", "view"}) {
            const QJsonArray entries = json("list " + what).array();
            const QString text = run("list " + what).output;
            QVERIFY(entries.size() >= 2);
            QVERIFY2(QString(contentsOf(KHAMSIN_SOURCE_DIR "/docs/reference.md")).contains("```\n" + text + "```"),
                     qPrintable("docs/reference.md differs from \"khamsin list " + what + '"'));
            for (const QJsonValue entry : entries) {
                QVERIFY(!entry["help"].toString().isEmpty());
                VERIFY_CONTAINS(text, entry["key"].toString());
            }
        }
        VERIFY_CONTAINS(run("--help").output, "khamsin simulate");
        VERIFY_CONTAINS(run("simulate --help").output, "--mature");
    }

    void aCoarseCellIsPointedOut() {
        const Result result = run("new b.khamsin --preset blank --size 16 --cell 30");
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.problems, "too coarse");
    }

    void aMistakeIsNamedAndChangesNothing_data() {
        addMistakeColumns();
        QTest::newRow("simulte a.khamsin") << 2 << "Did you mean \"simulate\"";
        QTest::newRow("simulate a.khamsin") << 2 << "--steps N or --mature";
        QTest::newRow("simulate a.khamsin --steps -1") << 2 << "--steps must be from 0";
        QTest::newRow("simulate a.khamsin --steps 1 --threads 0") << 2 << "--threads";
        QTest::newRow("simulate a.khamsin --steps 1 --set wind.sped=3") << 2 << "Did you mean \"wind.speed\"";
        QTest::newRow("simulate a.khamsin --steps 1 --set sand.repose=60") << 2 << "sand.repose must be from 25 to 45";
        QTest::newRow("simulate a.khamsin --steps 1 --set wind.speed") << 2 << "KEY=VALUE";
        QTest::newRow("simulate a.khamsin --steps 1 --fast") << 2 << "fast";
        QTest::newRow("simulate a.khamsin --steps 1 -o height.r32") << 2 << "must end in .khamsin";
        QTest::newRow("simulate a.khamsin --steps 1 -o no/b.khamsin") << 1 << "no/b.khamsin";
        QTest::newRow("simulate a.khamsin --mature") << 1 << "no sand";
        QTest::newRow("simulate missing.khamsin --steps 1") << 1 << "missing.khamsin: No such file";
        QTest::newRow("new a.khamsin") << 1 << "--force";
        QTest::newRow("new b.khamsin --size 15") << 2 << "from 16 to 8193";
        QTest::newRow("new b.khamsin --size 64x8194") << 2 << "from 16 to 8193";
        QTest::newRow("new b.khamsin --cell 0") << 2 << "--cell";
        QTest::newRow("new b.khamsin --preset blnk") << 2 << "\"blank\"";
        QTest::newRow("apply a.khamsin") << 2 << "PROJECT TOOL";
        QTest::newRow("apply a.khamsin sand --set depth=-1") << 2 << "depth";
        QTest::newRow("apply a.khamsin fault --set from=12") << 2 << "from must be X,Y";
        QTest::newRow("apply a.khamsin mask --set gentlest=40") << 2 << "only with action=slope";
        QTest::newRow("apply a.khamsin brush") << 2 << "needs a path";
        QTest::newRow("apply a.khamsin brush --set path=1,1 --set action=stamp --set file=no.png") << 1 << "no.png";
        QTest::newRow("apply a.khamsin crop --set to=2,2") << 2 << "at least 16";
        QTest::newRow("export a.khamsin h.png --triangles 100") << 2 << "only for a mesh";
        QTest::newRow("export a.khamsin h.png --green down") << 2 << "only for the layers normals";
        QTest::newRow("import a.khamsin missing.r32 --layer sand") << 1 << "missing.r32";
        QTest::newRow("import a.khamsin x.r32 --layer height") << 2 << "bedrock";
        QTest::newRow("export a.khamsin a.jpg") << 2 << ".png, .r16, .raw, .r32";
        QTest::newRow("export a.khamsin out --engine unrel") << 2 << "unreal";
        QTest::newRow("export a.khamsin out --engine unity --layer sand") << 2 << "--layer";
        QTest::newRow("export a.khamsin a.glb --layer sand") << 2 << "mesh";
        QTest::newRow("export-again a.khamsin") << 1 << "--remember";
        QTest::newRow("export a.khamsin a.png --layer snad") << 2 << "\"sand\"";
        QTest::newRow("render a.khamsin a.png --set sun.hieght=3") << 2 << "\"sun.height\"";
        QTest::newRow("render a.khamsin a.png --bookmark Top") << 2 << "no bookmarks";
        QTest::newRow("render a.khamsin a.png --steps 5") << 2 << "only with --frames";
        QTest::newRow("render a.khamsin a.png --set camera.height=5") << 2 << "only with camera.at";
        QTest::newRow("render a.khamsin a.png --set reference.file=gone.png") << 1 << "gone.png";
        QTest::newRow("a.khamsin") << 1 << "needs a display";
    }

    void aMistakeIsNamedAndChangesNothing() { checkMistake(); }

    void pathsClearingsAndSnapshotsWorkWithNoDisplay() {
        QVERIFY(succeeds("new a.khamsin --preset erg --size 64 --force"));
        const auto info = [&] { return QJsonDocument::fromJson(run("info a.khamsin --json").output).object(); };
        const QJsonObject before = info();
        QVERIFY(succeeds("snapshot a.khamsin take Start"));
        QCOMPARE(run("snapshot a.khamsin take Start").status, 2);
        QVERIFY(succeeds("apply a.khamsin road --set points=0,10;63,10"));
        QVERIFY(succeeds("apply a.khamsin brush --set layer=keep-clear --set size=20 --set path=30,40;30,40;30,40"));
        QVERIFY(succeeds("simulate a.khamsin --steps 50"));
        QVERIFY(succeeds("export a.khamsin sand.r32 --layer sand"));
        const QByteArray bytes = contentsOf(path("sand.r32"));
        const std::span sand(reinterpret_cast<const float*>(bytes.constData()), std::size_t(64) * 64);
        QVERIFY(sand[10 * 64 + 30] == 0 && sand[40 * 64 + 30] == 0);
        const QJsonObject after = info();
        QCOMPARE(after["paths"][0]["name"].toString(), "Road 1");
        VERIFY_NEAR(after["sand_m3"].toDouble(), before["sand_m3"].toDouble(), 0.1);
        VERIFY_NEAR(std::accumulate(sand.begin(), sand.end(), after["moving_sand_m3"].toDouble()),
                    after["sand_m3"].toDouble(), 0.01);
        VERIFY_CONTAINS(run("snapshot a.khamsin restore Strat").problems, "Did you mean \"Start\"");
        QVERIFY(succeeds("snapshot a.khamsin restore Start") && succeeds("snapshot a.khamsin delete Start"));
        QCOMPARE(info(), before);
    }

    void objectsSinkAndRollWithNoDisplay() {
        QVERIFY(succeeds("new a.khamsin --preset erg --size 64 --force"));
        QVERIFY(succeeds("apply a.khamsin object --set at=30,30 --set shape=box --set size=2 --set density=800"));
        QVERIFY(succeeds("apply a.khamsin object --set at=5,5 --set shape=tumbleweed"));
        const auto objects = [&] { return QJsonDocument::fromJson(run("info a.khamsin --json").output)["objects"]; };
        VERIFY_NEAR(objects()[0]["sink_depth_m"].toDouble(), 1, 1e-4);
        QVERIFY(succeeds("simulate a.khamsin --seconds 3 --set objects.buoyancy=2"));
        VERIFY_NEAR(objects()[0]["sink_depth_m"].toDouble(), 0.5, 1e-4);
        VERIFY_BETWEEN(objects()[1]["at"][0].toDouble(), 8, 25);
        QCOMPARE(run("apply a.khamsin object --set size=-1").status, 2);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
