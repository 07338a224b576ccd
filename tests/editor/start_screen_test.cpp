#include "core/operations/own_presets.h"
#include "editor/flows/recent_projects.h"
#include "editor/panels/start_screen.h"
#include "editor/widgets/card_list.h"
#include "tests/editor/window_test_case.h"

#include <QInputDialog>

using namespace khamsin;
using namespace khamsin::test;

namespace {

void chooseCard(WindowDriver& user, const char* list, const QString& title) {
    auto* cards = user.window.findChild<CardList*>(list);
    const QList<QListWidgetItem*> found = cards->findItems(title, Qt::MatchExactly);
    QCOMPARE(found.size(), 1);
    QCoreApplication::processEvents();
    QTest::mouseClick(cards->viewport(), Qt::LeftButton, {}, cards->visualItemRect(found.front()).center());
}

} // namespace

/// Presets, the user's own presets and recent projects.
class StartScreenTest : public WindowTestCase {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        QDir(preferencesFolder() + "/pictures").removeRecursively();
        QDir(ownPresetsFolder()).removeRecursively();
        preferences().clear();
        saveProject(sheet_, project_);
    }

    void theStartScreenOffersPresetsAndRecentProjectsAndGetsOutOfTheWay() {
        for (const Preset& preset : presets())
            QCOMPARE(QImage(preset.picture).size(), 2 * CardList::pictureSize);
        WindowDriver user(project_);
        user.activate(user.window);
        user.waitFor([&] { return !QImage(RecentProjects::pictureOf(project_)).isNull(); });
        const QImage picture(RecentProjects::pictureOf(project_));
        VERIFY_BETWEEN(picture.pixelColor(picture.rect().center()).hue(), 15, 50);

        auto* start = user.window.findChild<StartScreen*>();
        user.trigger("startScreen");
        user.waitFor(
            [&] { return start->isVisible() && !start->geometry().intersects(user.window.viewport().geometry()); });
        chooseCard(user, "presetCards", "Blank");
        user.settle();
        QVERIFY(start->isHidden() && user.desert() == makeDesert(findPreset("blank")));

        user.trigger("startScreen");
        QTest::keyClick(user.window.windowHandle(), Qt::Key_Return);
        user.settle();
        QVERIFY(start->isHidden() && user.desert() == sheet_);

        user.trigger("step");
        user.trigger("startScreen");
        chooseCard(user, "presetCards", "Blank");
        user.answer(QMessageBox::Cancel);
        QVERIFY(start->isVisible() && user.desert().clock.step == 1);
        user.activate(user.window);
        start->findChild<QAbstractButton*>("showAtStart")->click();
        QTest::keyClick(user.window.windowHandle(), Qt::Key_Escape);
        QVERIFY(start->isHidden());
        QTest::keyClick(user.window.windowHandle(), Qt::Key_Space);
        QVERIFY(user.window.document().isPlaying());
        QVERIFY(!StartScreen::isWantedAtStart());
        user.trigger("startScreen");
        user.pick("sand-raise");
        QVERIFY(start->isHidden());
    }

    void aProjectThatIsChosenWhileTheFirstDesertIsBeingMadeOpensUnchanged() {
        WindowDriver user(project_);
        user.window.document().create(presets().front(), {}, true);
        user.window.showStartScreen();
        Q_EMIT user.window.findChild<CardList*>("recentCards")->chosen(project_);
        user.waitFor([&] { return user.window.findChild<StartScreen*>()->isHidden(); });
        user.settle();
        QVERIFY(user.desert() == sheet_ && !user.window.document().isPlaying());
    }

    void aPresetGivesItsViewToTheDesert() {
        Preset preset = findPreset("blank");
        preset.view = {{"sun.bearing", 100}};
        QCOMPARE(makeDesert(preset).view, preset.view);
    }

    void aDesertBecomesAPresetThatCanBeUsedAndDeleted() {
        WindowDriver user(project_);
        const auto saveAs = [&](const QString& name) {
            user.trigger("savePreset");
            auto* dialog = user.awaitDialog<QInputDialog>();
            dialog->setTextValue(name);
            dialog->accept();
        };
        saveAs("a/b");
        VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "A preset's name");
        saveAs("My sheet");
        user.waitFor([&] { return !QImage(ownPresetNamed("My sheet").picture).isNull(); });
        user.type("wind.speed", "20");
        saveAs("My sheet");
        VERIFY_CONTAINS(user.answer(QMessageBox::Cancel), "Replace it?");

        user.trigger("new");
        user.answer(QMessageBox::Discard);
        auto* dialog = user.awaitDialog<QDialog>();
        dialog->findChild<QComboBox*>()->setCurrentText("My sheet");
        QVERIFY(!dialog->findChild<QWidget*>("width")->isVisible());
        dialog->accept();
        user.settle();
        QVERIFY(user.window.document().path().isEmpty() && user.desert().settings() == sheet_.settings());
        QVERIFY(user.desert().layer(Layer::StartingSand) == sheet_.layer(Layer::StartingSand));

        user.trigger("startScreen");
        chooseCard(user, "ownCards", "My sheet");
        user.settle();
        QVERIFY(user.window.findChild<StartScreen*>()->isHidden() && user.desert().map() == sheet_.map());

        user.trigger("startScreen");
        user.activate(user.window);
        auto* own = user.window.findChild<CardList*>("ownCards");
        own->setFocus();
        QTest::keyClick(own, Qt::Key_Delete);
        VERIFY_CONTAINS(user.answer(QMessageBox::Yes), "My sheet");
        QVERIFY(own->isHidden() && QDir(ownPresetsFolder()).isEmpty());
    }
};

QTEST_MAIN(StartScreenTest)
#include "start_screen_test.moc"
