#include "core/io/project_file.h"
#include "tests/support/checks.h"
#include "tests/support/command_line.h"

#include <QDirIterator>

using namespace khamsin;
using namespace khamsin::test;

/// The program in a user's own folders, locale and graphics.
class SurroundingsTest : public QObject, CommandLine {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        startAfresh();
        QCOMPARE(run("new a.khamsin --preset oasis --size 96x80 --cell 0.5").status, 0);
    }

    void ownPresetsAreSavedListedUsedAndDeleted() {
        QCOMPARE(run("export a.khamsin a.png --remember").status, 0);
        QCOMPARE(run("save-preset a.khamsin \"Wadi 1.2\"").status, 0);
        VERIFY_CONTAINS(run("save-preset a.khamsin \"Wadi 1.2\"").problems, "--force");
        VERIFY_CONTAINS(run("list presets").output, "Wadi 1.2");
        QCOMPARE(run("new b.khamsin --preset \"Wadi 1.2\" --set wind.speed=20").status, 0);
        const Desert made = loadProject(path("b.khamsin"));
        QVERIFY(made.height() == loadProject(path("a.khamsin")).height() && made.exports.empty());
        QVERIFY(made.settings().wind.speed == 20 && made.settings().water.level == 0.0);
        for (const char* option : {"--size 64", "--cell 2", "--seed 5", "--bedrock a.png"})
            VERIFY_CONTAINS(run(QString("new c.khamsin --preset \"Wadi 1.2\" ") + option).problems,
                            "is a saved desert");

        for (const char* refused :
             {"save-preset a.khamsin Erg", "save-preset a.khamsin a/b", "delete-preset erg", "delete-preset other"})
            QCOMPARE(run(refused).status, 2);
        QCOMPARE(run("delete-preset \"Wadi 1.2\"").status, 0);
        QCOMPARE(run("new c.khamsin --preset \"Wadi 1.2\"").status, 2);
    }

    void aGermanLocaleChangesNoFileAndNoOutput() {
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", path("de_DE.UTF-8")}), 0);
        const auto work = [&](const QString& locale) {
            QDir(path("out")).removeRecursively();
            QDir().mkdir(path("out"));
            QMap<QString, QByteArray> results;
            for (const char* words :
                 {"new out/b.khamsin --size 96 --cell 2.5 --set wind.speed=12.5", "info out/b.khamsin",
                  "list settings --json", "export a.khamsin out/a.obj", "export a.khamsin out/a.glb",
                  "export a.khamsin out/a.tif", "export a.khamsin out/a.png",
                  "export a.khamsin out/unreal --engine unreal", "export a.khamsin out/povray --engine povray",
                  "import out/b.khamsin out/a.tif --layer bedrock"}) {
                const Result result =
                    run(words, {"LOCPATH=" + path(), "LC_ALL=" + locale, "LANGUAGE=" + locale.left(2)});
                results[words] = (QString::number(result.status) + result.output + result.problems).toUtf8();
                if (result.status != 0)
                    QTest::qFail(results[words], __FILE__, __LINE__);
            }
            for (QDirIterator files(path("out"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const QString file = files.next();
                results[file] = contentsOf(file);
            }
            return results;
        };
        const QMap<QString, QByteArray> plain = work("C.UTF-8");
        const QMap<QString, QByteArray> german = work("de_DE.UTF-8");
        QVERIFY(plain.size() > 25);
        for (const QString& key : plain.keys())
            QVERIFY2(german[key] == plain[key], qPrintable(key));
    }

    void withoutOpenGlRenderSaysSo_data() {
        QTest::addColumn<QStringList>("setUp");
        QTest::newRow("too old") << QStringList{"MESA_GL_VERSION_OVERRIDE=2.1"};
        QTest::newRow("no GLX or EGL") << QStringList{"QT_XCB_GL_INTEGRATION=none"};
        QTest::newRow("no display and no driver")
            << QStringList{"DISPLAY=", "WAYLAND_DISPLAY=", "__EGL_VENDOR_LIBRARY_FILENAMES=none"};
    }

    void withoutOpenGlRenderSaysSo() {
        QFETCH(QStringList, setUp);
        const Result result = run("render a.khamsin a.png", setUp);
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.problems, "needs OpenGL 3.3");
        QVERIFY(!QFile::exists(path("a.png")));
    }

    void withoutOpenGlTheEditorSaysSoAndWaitsToBeRead() {
        QProcess editor;
        start(editor, {}, {"MESA_GL_VERSION_OVERRIDE=2.1", "LC_ALL=C.UTF-8", "LANGUAGE="});
        QByteArray problems;
        QTRY_VERIFY_WITH_TIMEOUT(problems.append(editor.readAllStandardError()).contains("needs OpenGL 3.3"), 60000);
        QVERIFY(!editor.waitForFinished(1500));
        editor.kill();
        editor.waitForFinished();
    }
};

QTEST_GUILESS_MAIN(SurroundingsTest)
#include "surroundings_test.moc"
