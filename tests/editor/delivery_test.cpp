// Exporting, and keeping work safe, through the window.
#include "editor/document/autosave.h"
#include "editor/flows/export_dialog.h"
#include "tests/editor/window_test_case.h"

#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QProgressBar>
#include <QSignalSpy>
#include <QStatusBar>

using namespace khamsin;
using namespace khamsin::test;

namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QStringList autosaves() {
    return recoveryFolder().entryList({"*.khamsin"});
}

/// A submenu of File, as it is when that opens.
QMenu* submenu(WindowDriver& user, const char* name) {
    auto* menu = user.window.findChild<QMenu*>(name);
    Q_EMIT static_cast<QMenu*>(menu->parent())->aboutToShow();
    return menu;
}

void autosaveNow(WindowDriver& user) {
    auto* timer = user.window.findChild<Autosave*>()->findChild<QTimer*>();
    QVERIFY(timer->isActive());
    timer->start(1);
    user.waitFor([] { return !autosaves().isEmpty(); });
}

} // namespace

class DeliveryTest : public WindowTestCase {
    Q_OBJECT

    const QString level_ = path("level & more.khamsin");

private Q_SLOTS:
    void init() {
        recoveryFolder().removeRecursively();
        emptyFolder();
        saveProject(lopsidedDesert(), level_);
    }

    void anEngineExportShowsItsNumbersAndOneKeyRepeatsIt() {
        WindowDriver user(level_);
        QDir(folder_.path()).mkdir("unity");
        user.trigger("export");
        auto* dialog = user.awaitDialog<ExportDialog>();
        user.choose("engine", "Unity");
        user.waitFor([&] { return !dialog->isPreviewing(); });
        const QString promised = dialog->findChild<QLabel*>("numbers")->text().section("\n\n", 0, 0);
        for (const char* part :
             {"129x129", "does not take 151x91", "Terrain size X: 300", "Terrain size Z: 180", "in steps of"})
            VERIFY_CONTAINS(promised, part);
        const QPixmap preview = dialog->findChild<QLabel*>("preview")->pixmap();
        VERIFY_NEAR(double(preview.height()) / preview.width(), 0.6, 0.01);
        dialog->accept();
        user.chooseFile(path("unity"));
        VERIFY_CONTAINS(user.answer(QMessageBox::Ok), promised);
        const QString heights = path("unity/height.raw");
        const QByteArray first = contentsOf(heights);
        QCOMPARE(first.size(), 2 * 129 * 129);

        QVERIFY(user.window.isWindowModified());
        user.trigger("save");
        user.settle();
        QCOMPARE(loadProject(level_).exports.size(), 1);
        user.trigger("play");
        user.waitFor([&] { return user.shown().clock.step > 20; });
        user.trigger("exportAgain");
        QVERIFY(user.window.document().isPlaying() && user.window.document().activity().isEmpty());
        user.waitFor([&] { return contentsOf(heights) != first; });

        submenu(user, "forgetExport")->actions().first()->trigger();
        QVERIFY(user.desert().exports.empty());
    }

    void anExportShowsItsProgressAndCanBeCancelled() {
        WindowDriver user(level_);
        const QString file = path("heights.png");
        const auto* bar = user.window.findChild<QWidget*>("exportProgress")->findChild<QProgressBar*>();
        const QSignalSpy shown(bar, &QProgressBar::valueChanged);
        user.trigger("export");
        user.awaitDialog<ExportDialog>()->accept();
        user.chooseFile(file);
        user.answer(QMessageBox::Ok);
        QVERIFY(shown.contains({100}) && !bar->isVisible());

        writeFile(file, "earlier");
        std::promise<void> clicked;
        user.window.document().worker().postUnseen([click = clicked.get_future().share()](Desert&) { click.wait(); });
        user.trigger("exportAgain");
        QVERIFY(user.window.findChild<QWidget*>("cancelExport")->isVisible());
        user.click("cancelExport");
        clicked.set_value();
        user.waitFor([&] { return !bar->isVisible(); });
        VERIFY_CONTAINS(user.window.statusBar()->currentMessage(), "cancelled");
        QCOMPARE(contentsOf(file), "earlier");
    }

    void aFolderIsNotFilledAtTheCostOfWhatItHolds_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QMessageBox::StandardButton>("answer");
        QTest::addColumn<QString>("message");
        QTest::newRow("an export") << "import-settings.json" << QMessageBox::Cancel << "will be replaced";
        QTest::newRow("a picture") << "height.png" << QMessageBox::Ok << "not from an export";
    }

    void aFolderIsNotFilledAtTheCostOfWhatItHolds() {
        QFETCH(QString, file);
        QFETCH(QMessageBox::StandardButton, answer);
        QFETCH(QString, message);
        const QTemporaryDir theirs;
        writeFile(theirs.filePath(file), "mine");
        WindowDriver user(level_);
        user.trigger("exportAgain");
        auto* dialog = user.awaitDialog<QDialog>();
        user.choose("engine", "Unreal Engine 5");
        dialog->accept();
        user.chooseFile(theirs.path());
        VERIFY_CONTAINS(user.answer(answer), message);
        QVERIFY(user.desert().exports.empty() && contentsOf(theirs.filePath(file)) == "mine");
    }

    void whatCannotBeExportedIsSaidInTheDialog() {
        WindowDriver user(level_);
        user.trigger("export");
        auto* dialog = user.awaitDialog<ExportDialog>();
        user.choose("layer", "Slope");
        user.choose("format", "OBJ mesh");
        user.waitFor([&] { return !dialog->isPreviewing(); });
        VERIFY_CONTAINS(dialog->findChild<QLabel*>("numbers")->text(), "cannot hold");
    }

    void unsavedWorkComesBackAfterACrash() {
        std::optional<Desert> edited;
        {
            WindowDriver user(level_);
            user.type("wind.speed", "17");
            user.trigger("step");
            edited = user.desert();
            autosaveNow(user);
            QVERIFY2(!Recovery::find(), "A window that is open is not a crash");
            // What a crash would leave: the files, and no lock.
            const QString copy = recoveryFolder().filePath(autosaves().first());
            for (const char* part : {"", ".origin"})
                QVERIFY(QFile::copy(copy + part, recoveryFolder().filePath("crashed.khamsin") + part));
        }
        QCOMPARE(autosaves(), {"crashed.khamsin"});

        WindowDriver user(level_);
        user.window.offerRecovery();
        VERIFY_CONTAINS(user.answer(QMessageBox::Yes), "level & more.khamsin");
        user.settle();
        QVERIFY(user.desert() == *edited && user.window.isWindowModified());
        user.waitFor([] { return autosaves().size() == 1 && !autosaves().contains("crashed.khamsin"); });
        user.trigger("save");
        user.waitFor([] { return autosaves().isEmpty(); });
        QVERIFY(loadProject(level_) == *edited);
    }

    void workIsAutosavedDuringAFastForward() {
        WindowDriver user(level_);
        user.type("wind.speed", "17");
        user.window.document().fastForward(100000000);
        autosaveNow(user);
        QCOMPARE(loadProject(recoveryFolder().filePath(autosaves().first())).settings().wind.speed, 17);
    }

    void savingAsksBeforeItReplacesWhatAnotherProgramWrote() {
        WindowDriver user(level_);
        saveProject(Desert({16, 16}, 1), level_);
        user.trigger("save");
        VERIFY_CONTAINS(user.answer(QMessageBox::Cancel), "has changed");
        QCOMPARE(loadProject(level_).map().size.width, 16);
        user.trigger("save");
        user.answer(QMessageBox::Yes);
        user.settle();
        QVERIFY(loadProject(level_) == lopsidedDesert());
    }

    void aRecoveryThatFailsOrIsPutOffIsKept() {
        WindowDriver user(level_);
        writeFile(recoveryFolder().filePath("crashed.khamsin"), "damaged");
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes, QMessageBox::Discard}) {
            user.waitFor([] { return Recovery::find().has_value(); });
            user.window.offerRecovery();
            user.answer(answer);
            if (answer == QMessageBox::Yes)
                VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "Cannot read");
        }
        QVERIFY(autosaves().isEmpty());
    }

    void aProjectOpensFromTheRecentListOrByDropping() {
        const QString other = path("other.khamsin");
        saveProject(Desert({16, 16}, 1), other);
        WindowDriver user(level_);
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(other)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window, &enter);
        QApplication::sendEvent(&user.window, &drop);
        user.settle();
        QCOMPARE(user.window.document().path(), other);
        submenu(user, "recent")->actions().at(1)->trigger();
        user.settle();
        QVERIFY(user.desert() == lopsidedDesert());
    }
};

QTEST_MAIN(DeliveryTest)
#include "delivery_test.moc"
