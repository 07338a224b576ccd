#include "editor/panels/language.h"
#include "editor/panels/tool_palette.h"
#include "tests/editor/window_test_case.h"

#include <QDockWidget>
#include <QMenu>
#include <QScopeGuard>
#include <QToolButton>
#include <QTranslator>

using namespace khamsin;
using namespace khamsin::test;

namespace {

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

/// The theme, the layout, the locale and the language.
class PreferencesTest : public WindowTestCase {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useUsualLook();
        preferences().clear();
        saveProject(sheet_, project_);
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

    void numbersFollowTheLocaleInTheWindowAndNeverInFiles() {
        const auto work = [&](const QLocale& locale, const QString& speed, const QString& rose) {
            QLocale::setDefault(locale);
            saveProject(sheet_, project_);
            QDir(path("engine")).removeRecursively();
            QDir().mkdir(path("engine"));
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
            user.chooseFile(path("engine"));
            const QString notes = user.answer(QMessageBox::Ok);
            user.trigger("save");
            user.settle();
            QByteArrayList files{contentsOf(project_)};
            for (const QFileInfo& file : QDir(path("engine")).entryInfoList(QDir::Files))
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

QTEST_MAIN(PreferencesTest)
#include "preferences_test.moc"
