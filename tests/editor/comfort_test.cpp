#include "core/io/project_file.h"
#include "core/operations/own_presets.h"
#include "editor/panels/card_list.h"
#include "editor/panels/language.h"
#include "editor/panels/recent_projects.h"
#include "editor/panels/series_editor.h"
#include "editor/panels/start_screen.h"
#include "editor/panels/theme.h"
#include "editor/panels/tool_palette.h"
#include "editor/viewport/opengl_setup.h"
#include "tests/editor/window_driver.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QAccessible>
#include <QDockWidget>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QMenuBar>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QToolBar>
#include <QToolButton>
#include <QTranslator>
#include <QTreeWidget>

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

void activate(QWidget& window) {
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void openAllFolds(QWidget& window) {
    for (const Fold* fold : window.findChildren<Fold*>())
        fold->header().setChecked(true);
    QCoreApplication::processEvents();
}

/// Not a part of another control, which has the name and takes the keys for it.
bool isControl(const QWidget* widget) {
    if (qobject_cast<QAbstractSpinBox*>(widget->parent()) != nullptr ||
        qobject_cast<QTabBar*>(widget->parent()) != nullptr || widget->inherits("QScrollBar") ||
        widget->inherits("QHeaderView") || widget->objectName().startsWith("qt_"))
        return false;
    return std::ranges::any_of(std::array{"QAbstractButton", "QAbstractSlider", "QAbstractSpinBox", "QComboBox",
                                          "QLineEdit", "QAbstractItemView", "QTabBar", "khamsin::SeriesEditor"},
                               [&](const char* kind) { return widget->inherits(kind); });
}

/// It stands for a command of a menu, or has a key of its own.
bool hasOtherKeys(const QWidget* widget) {
    const auto* button = qobject_cast<const QToolButton*>(widget);
    if (button == nullptr || button->defaultAction() == nullptr)
        return button != nullptr && !button->shortcut().isEmpty();
    return std::ranges::any_of(button->defaultAction()->associatedObjects(),
                               [](const QObject* holder) { return holder->inherits("QMenu"); });
}

/// What is wrong with the controls that `window` shows. It adds those to `seen`.
QStringList faultsOf(QWidget& window, QSet<const QWidget*>& seen) {
    activate(window);
    QSet<const QWidget*> tabbed;
    do {
        tabbed << window.focusWidget();
        QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
    } while (!tabbed.contains(window.focusWidget()));

    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || !isControl(widget))
            continue;
        seen << widget;
        const QString which = QString("%1 \"%2\" in %3 of %4")
                                  .arg(widget->metaObject()->className(), widget->property("text").toString(),
                                       widget->parent()->objectName(), window.windowTitle());
        // A list gives its current text as its name.
        const bool named = widget->inherits("QComboBox") || widget->inherits("QTabBar")
                               ? !widget->accessibleName().isEmpty()
                               : !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
        if (!named)
            faults << which + " has no name";
        if (widget->isEnabled() && !tabbed.contains(widget) && !hasOtherKeys(widget))
            faults << which + " is out of Tab's reach";
    }
    return faults;
}

double contrastOf(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        return 0.2126 * std::pow(colour.redF(), 2.2) + 0.7152 * std::pow(colour.greenF(), 2.2) +
               0.0722 * std::pow(colour.blueF(), 2.2) + 0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

QColor inkOf(const QImage& icon) {
    for (int y = 0; y < icon.height(); ++y)
        for (int x = 0; x < icon.width(); ++x)
            if (icon.pixelColor(x, y).alpha() == 255)
                return icon.pixelColor(x, y);
    return {};
}

} // namespace

class ComfortTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString project_ = folder_.filePath("sheet.khamsin");
    Desert sheet_ = sandSheet({160, 120}, 1, 6, wrapping());

public:
    static void initMain() {
        prepareOpenGl();
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QStandardPaths::setTestModeEnabled(true);
    }

private Q_SLOTS:
    void init() {
        QLocale::setDefault(QLocale::c());
        applyTheme();
        preferences().clear();
        QDir(preferencesFolder() + "/pictures").removeRecursively();
        QDir(ownPresetsFolder()).removeRecursively();
        saveProject(sheet_, project_);
    }

    void theStartScreenOffersPresetsAndRecentProjectsAndGetsOutOfTheWay() {
        for (const Preset& preset : presets())
            QCOMPARE(QImage(preset.picture).size(), 2 * CardList::pictureSize);
        WindowDriver user(project_);
        activate(user.window);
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
        activate(user.window);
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
        activate(user.window);
        auto* own = user.window.findChild<CardList*>("ownCards");
        own->setFocus();
        QTest::keyClick(own, Qt::Key_Delete);
        VERIFY_CONTAINS(user.answer(QMessageBox::Yes), "My sheet");
        QVERIFY(own->isHidden() && QDir(ownPresetsFolder()).isEmpty());
    }

    void theThemeChangesAtOnceAndIconsFollowIt() {
        WindowDriver user(project_);
        for (const QString theme : {"light", "dark"}) {
            user.trigger(qPrintable("theme-" + theme));
            QCoreApplication::processEvents();
            const QPalette palette = user.window.findChild<ToolPalette*>()->palette();
            const QColor behind = palette.color(QPalette::Window);
            QCOMPARE(behind.lightness() > 128, theme == "light");
            QCOMPARE(user.window.findChild<ToolPalette*>()->grab().toImage().pixelColor(1, 1), behind);
            QCOMPARE(preferences().value("theme").toString(), theme);
            for (const QPalette::ColorRole role : {QPalette::Text, QPalette::PlaceholderText, QPalette::Link})
                VERIFY_BETWEEN(contrastOf(palette.color(role), behind), 4.5, 21);
            for (const QToolButton* button : user.window.findChildren<QToolButton*>()) {
                if (button->defaultAction() == nullptr)
                    continue;
                const QImage doubled = button->icon().pixmap({20, 20}, 2).toImage();
                QVERIFY2(doubled.size() == QSize(40, 40) && inkOf(doubled).isValid(), qPrintable(button->text()));
                VERIFY_BETWEEN(contrastOf(inkOf(doubled), behind), 4.5, 21);
            }
        }
    }

    void theLayoutIsRememberedUntilItIsReset() {
        const auto history = [](WindowDriver& user) { return user.window.findChild<QDockWidget*>("historyPanel"); };
        const auto showsRepose = [](WindowDriver& user) {
            return user.window.findChild<QWidget*>("sand.repose")->isVisible();
        };
        const auto panel = [](WindowDriver& user) { return user.window.findChild<QDockWidget*>("desertPanel"); };
        int usualWidth = 0;
        {
            WindowDriver user(project_);
            QVERIFY(!showsRepose(user) && user.window.findChild<QWidget*>("sand.supply")->isVisible());
            user.control<QDoubleSpinBox>("sand.repose");
            auto* menu = user.window.findChild<QMenu*>("windowMenu");
            Q_EMIT menu->aboutToShow();
            for (const QDockWidget* dock : user.window.findChildren<QDockWidget*>())
                QVERIFY(menu->actions().contains(dock->toggleViewAction()) && dock->toggleViewAction()->isEnabled());
            history(user)->toggleViewAction()->trigger();
            usualWidth = panel(user)->width();
            user.window.resize(1366, 700);
            user.window.resizeDocks({panel(user)}, {500}, Qt::Horizontal);
            user.waitFor([&] { return panel(user)->width() == 500; });
            QVERIFY(user.window.close());
        }
        WindowDriver user(project_, WindowDriver::Layout::Remembered);
        QCOMPARE(user.window.size(), QSize(1366, 700));
        QCOMPARE(panel(user)->width(), 500);
        QVERIFY(showsRepose(user) && history(user)->isHidden());
        user.trigger("resetLayout");
        QTRY_COMPARE(panel(user)->width(), usualWidth);
        QVERIFY(!showsRepose(user) && history(user)->isVisible() && !panel(user)->visibleRegion().isEmpty());
    }

    void everyControlHasANameAndIsReachedByKeyboard() {
        WindowDriver user(project_);
        QSet<const QWidget*> seen;
        QStringList faults;
        const auto walk = [&](QWidget& window) {
            openAllFolds(window);
            faults << faultsOf(window, seen);
            // A screen of 1366x768, less its bars.
            QVERIFY2(QRect(0, 0, 1366, 690).contains(QRect({}, window.minimumSizeHint())),
                     qPrintable(window.windowTitle()));
        };
        user.trigger("startScreen");
        for (const char* regime : {"Steady", "Wind rose", "By latitude"}) {
            user.choose("wind.regime", regime);
            walk(user.window);
        }
        for (const char* command : {"export", "savePreset", "shortcuts", "about", "import", "new"}) {
            user.trigger(command);
            if (command == QString("new"))
                user.answer(QMessageBox::Discard);
            if (command == QString("import")) {
                writeFile(folder_.filePath("rock.r32"), rawBytes(sheet_.height()));
                user.chooseFile(folder_.filePath("rock.r32"));
                user.waitFor([&] { return user.window.findChild<QLabel*>("notes")->text().contains("160x120"); });
            }
            auto* dialog = user.awaitDialog<QDialog>();
            walk(*dialog);
            dialog->reject();
        }
        for (QDockWidget* dock : user.window.findChildren<QDockWidget*>()) {
            dock->show();
            dock->raise();
            walk(user.window);
        }
        for (const QAction* action : user.window.findChildren<QAction*>(QRegularExpression("^pick-"))) {
            user.pick(action->objectName().mid(5));
            walk(user.window);
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY(seen.size() > 400);
    }

    void theDialTheRoseAndTheCurvesWorkByKeyboard() {
        WindowDriver user(project_);
        activate(user.window);
        const auto press = [&](QWidget* control, const char* keys) {
            control->setFocus(Qt::TabFocusReason);
            for (const QString& key : QString(keys).split(' '))
                QTest::keySequence(control, QKeySequence(key));
            return user.desert().settings().wind;
        };
        user.type("wind.from", "350");
        QCOMPARE(press(user.control<QAbstractSlider>("wind.from"), "PgUp Right").from, 6);

        user.choose("wind.regime", "Wind rose");
        auto* rose = user.control<SeriesEditor>("wind.rose");
        Rose expected = WindSettings().rose;
        expected[1].from += 10;
        expected[1].speed += 0.5;
        QVERIFY(press(rose, "PgDown Right Right Up").rose == expected);
        VERIFY_CONTAINS(rose->accessibleDescription(), "340° at 10.5 m/s");
        QVERIFY(press(rose, "Shift+Up").rose[1].share > expected[1].share);
        QCOMPARE(press(rose, "Ins").rose.size(), 3U);
        QCOMPARE(press(rose, "Del Del Del").rose.size(), 1U);

        user.choose("wind.regime", "By latitude");
        auto* curve = user.control<SeriesEditor>("wind.speed-curve");
        const Curve before = WindSettings().speedCurve;
        const Curve after = press(curve, "Ins Up Up").speedCurve;
        QCOMPARE(after.size(), before.size() + 1);
        VERIFY_NEAR(after[1].value, valueOn(before, after[1].latitude) + 0.1, 0.02);

        // Space is Play, except on a button that Tab has reached.
        QAbstractButton& more = user.window.findChild<Fold*>("fold-sand.repose")->header();
        for (int presses = 0; presses < 500 && !more.hasFocus(); ++presses)
            QTest::keyClick(user.window.windowHandle(), Qt::Key_Tab);
        press(&more, "Space");
        QVERIFY(more.isChecked() && !user.window.document().isPlaying());
    }

    void everyShortcutIsListedAndMeansOneThing() {
        WindowDriver user(project_);
        user.trigger("shortcuts");
        QStringList listed;
        for (QTreeWidgetItemIterator row(user.awaitDialog<QDialog>()->findChild<QTreeWidget*>()); *row != nullptr;
             ++row)
            listed << (*row)->text(0) + '=' + (*row)->text(1);
        for (const char* row : {"Save As=Ctrl+Shift+S", "Redo=Ctrl+Shift+Z, Ctrl+Y", "Raise=B", "Accept=Ctrl+Return"})
            QVERIFY2(listed.contains(row), row);
        QSet<QKeySequence> taken;
        for (const QAction* action : user.window.findChildren<QAction*>()) {
            if (action->shortcutContext() == Qt::WidgetShortcut)
                continue;
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys) && listed.join('\n').contains(keys.toString()),
                         qPrintable(keys.toString()));
                taken << keys;
            }
        }
    }

    void theStatusBarSaysWhatTheMouseWillDo() {
        WindowDriver user(project_);
        const auto* says = user.window.findChild<QLabel*>("mouse");
        VERIFY_CONTAINS(says->text(), "Drag to orbit");
        user.trigger("mapView");
        user.waitFor([&] { return says->text().startsWith("Drag to pan"); });
        user.pick("keep-clear-raise");
        VERIFY_CONTAINS(says->text(), "Drag on the ground to paint");
        QTest::mouseMove(&user.window.viewport());
        user.dragOver({{60, 60}, {100, 60}});
        user.settle();
        QVERIFY(says->isVisible() && user.desert().layer(Layer::KeepClear)[60][80] > 0);
        user.pick("fault");
        VERIFY_CONTAINS(says->text(), "red line");
    }

    void numbersFollowTheLocaleInTheWindowAndNeverInFiles() {
        const auto work = [&](const QLocale& locale, const QString& speed, const QString& rose) {
            QLocale::setDefault(locale);
            saveProject(sheet_, project_);
            QDir(folder_.filePath("engine")).removeRecursively();
            QDir().mkdir(folder_.filePath("engine"));
            WindowDriver user(project_);
            user.type("wind.speed", speed);
            user.type("wind.gusts", "0.25");
            QStringList shown{user.control<QDoubleSpinBox>("wind.speed")->text(),
                              user.control<QDoubleSpinBox>("wind.gusts")->text()};
            user.choose("wind.regime", "Wind rose");
            auto* line = user.control<QLineEdit>("wind.rose");
            line->selectAll();
            QTest::keyClicks(line, rose + '\r');
            shown << line->text();
            user.trigger("export");
            auto* dialog = user.awaitDialog<QDialog>();
            user.choose("engine", "Unreal Engine 5");
            dialog->accept();
            user.chooseFile(folder_.filePath("engine"));
            const QString notes = user.answer(QMessageBox::Ok);
            user.trigger("save");
            user.settle();
            QByteArrayList files{contentsOf(project_)};
            for (const QFileInfo& file : QDir(folder_.filePath("engine")).entryInfoList(QDir::Files))
                files << contentsOf(file.filePath());
            return std::tuple(shown, notes, files);
        };
        const auto [shown, notes, files] = work(QLocale::c(), "12.5", "270:10.5:1,90:8:0.5");
        const auto [germanShown, germanNotes, germanFiles] =
            work(QLocale(QLocale::German), "12,5", "270:10,5:1; 90:8:0,5");
        QCOMPARE(shown, QStringList({"12.5 m/s", "0.25", "270:10.5:1,90:8:0.5"}));
        QCOMPARE(germanShown, QStringList({"12,5 m/s", "0,25", "270:10,5:1; 90:8:0,5"}));
        QCOMPARE(germanNotes, notes);
        QVERIFY(files.size() > 5 && germanFiles == files);
    }

    void aLanguageIsRememberedAndTranslatesQtsOwnDialogs() {
        WindowDriver user(project_);
        VERIFY_CONTAINS(user.window.findChild<QAction*>("language-de")->text(), "Modell");
        user.trigger("language-de");
        QCOMPARE(user.answer(QMessageBox::Ok), restartNoteIn("de"));
        const QScopeGuard backToEnglish([] { qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>()); });
        installLanguage(preferences().value("language").toString());
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        QVERIFY(QFile::exists(":/translations/khamsin_de.qm") && QFile::exists(":/translations/khamsin_fr.qm"));
    }
};

QTEST_MAIN(ComfortTest)
#include "comfort_test.moc"
