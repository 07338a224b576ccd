#include "editor/widgets/series_editor.h"
#include "tests/editor/window_test_case.h"

#include <QAccessible>
#include <QDockWidget>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

using namespace khamsin;
using namespace khamsin::test;

namespace {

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
    WindowDriver::activate(window);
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

} // namespace

/// Names for screen readers, the keyboard and hints.
class AccessibilityTest : public WindowTestCase {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        preferences().clear();
        saveProject(sheet_, project_);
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
                writeFile(path("rock.r32"), rawBytes(sheet_.height()));
                user.chooseFile(path("rock.r32"));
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
        user.activate(user.window);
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
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
