#include "tests/support/checks.h"
#include "tests/support/outside_readers.h"

#include <QDir>
#include <QImage>
#include <QMimeDatabase>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace khamsin;
using namespace khamsin::test;

/// What `cmake --install` puts in a prefix of its own.
class InstallTest : public QObject {
    Q_OBJECT

    QTemporaryDir prefix_;

    QString path(const QString& name) const { return prefix_.filePath(name); }

    QString khamsin(const QString& words) const {
        return runProgram(path("bin/khamsin"), QProcess::splitCommand(words), prefix_.path());
    }

private Q_SLOTS:
    void initTestCase() {
        // Naming the component keeps the manifest of a real installation from being overwritten.
        runProgram(KHAMSIN_CMAKE,
                   {"--install", KHAMSIN_BINARY_DIR, "--prefix", prefix_.path(), "--component", "Unspecified"});
    }

    void theProgramMakesAPresetSimulatesAndExports() {
        khamsin("new a.khamsin --preset erg --size 96");
        khamsin("export a.khamsin before.png");
        khamsin("simulate a.khamsin --steps 50");
        khamsin("export a.khamsin after.png");
        const QImage after(path("after.png"));
        QCOMPARE(after.size(), QSize(96, 96));
        QVERIFY(after != QImage(path("before.png")));
    }

    void theProgramNeedsOnlyItsPrefixAndTheSystem() {
        const QByteArray program = contentsOf(path("bin/khamsin"));
        QVERIFY(!program.contains(KHAMSIN_BINARY_DIR "/lib"));

        const QString libraries = runProgram("ldd", {path("bin/khamsin")});
        const QString prefix = QRegularExpression::escape(QFileInfo(prefix_.path()).canonicalFilePath());
        VERIFY_CONTAINS(libraries, "libstdc++.so.6 => ");
        QCOMPARE(
            QRegularExpression("lib(stdc|gcc).* => (?!/lib|/usr/lib|" + prefix + ").*").match(libraries).captured(),
            "");
        QCOMPARE(contentsOf(path("share/doc/khamsin/copyright")).contains("GCC Runtime Library Exception"),
                 QFile::exists(path("lib/khamsin")));
    }

    void theManualAndTheLicenceAreThere() {
        const QDir source(KHAMSIN_SOURCE_DIR);
        for (const QString name : {"README.md", "docs/getting-started.md", "docs/mars/1.jpg"}) {
            QVERIFY(QFileInfo(path("share/khamsin/manual/" + name))
                        .canonicalFilePath()
                        .startsWith(QFileInfo(prefix_.path()).canonicalFilePath()));
            QCOMPARE(contentsOf(path("share/khamsin/manual/" + name)), contentsOf(source.filePath(name)));
        }
        VERIFY_CONTAINS(contentsOf(path("share/doc/khamsin/copyright")), "MIT License");
    }

    void theDesktopKnowsTheProgramAndItsProjects() {
        const QString entryFile = path("share/applications/khamsin.desktop");
        QCOMPARE(runProgram("desktop-file-validate", {entryFile}), QByteArray());
        const QString entry = contentsOf(entryFile);
        VERIFY_CONTAINS(entry, "\nExec=khamsin %f\nIcon=khamsin\n");
        QVERIFY(!QImage(path("share/icons/hicolor/scalable/apps/khamsin.svg")).isNull());

        qputenv("XDG_DATA_DIRS", QFile::encodeName(path("share")));
        const QString type = QMimeDatabase().mimeTypeForFile("a.khamsin", QMimeDatabase::MatchExtension).name();
        VERIFY_CONTAINS(entry, "\nMimeType=" + type + ';');
        const QString appStream = contentsOf(path("share/metainfo/invalid.khamsin.khamsin.metainfo.xml"));
        VERIFY_CONTAINS(appStream, '>' + type + '<');
        VERIFY_CONTAINS(appStream, ">khamsin.desktop<");
    }

    void theManPageHasAllTheHelp() {
        runProgram("gunzip", {path("share/man/man1/khamsin.1.gz")});
        const QString source = path("share/man/man1/khamsin.1");
        QProcess groff;
        groff.start("groff", {"-man", "-ww", "-Tascii", "-P-cbou", "-rLL=1000n", source});
        QVERIFY(groff.waitForFinished());
        QCOMPARE(groff.readAllStandardError(), QByteArray());
        const QString page = QString(groff.readAllStandardOutput()).simplified();

        int commands = 0;
        const QString usage = khamsin("--help");
        for (const QRegularExpressionMatch& line : QRegularExpression("\n  (khamsin ([a-z-]+).*)").globalMatch(usage)) {
            QString help = khamsin(line.captured(2) + " --help").section('\n', 1).section("Arguments:", 0, 0);
            help.remove("Options:").remove(QRegularExpression("-h, --help.*"));
            help.replace(QRegularExpression("(--[a-z-]+) <(\\S+)>"), "\\1 \\2");
            const QString expected = (line.captured(1) + ' ' + help).simplified();
            QVERIFY2(page.contains(expected), qPrintable(expected));
            ++commands;
        }
        QVERIFY(commands >= 12);
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
