#pragma once

#include "core/finish/finisher.h"
#include "editor/main_window.h"
#include "editor/panels/tool_panel.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/parameter_editor.h"
#include "editor/widgets/preferences.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollArea>
#include <QStandardPaths>
#include <QTabBar>
#include <QTest>

#include <future>
#include <source_location>

namespace khamsin::test {

/// The real window, worked as a user works it. What it waits for in vain fails the test.
class WindowDriver {
public:
    enum class Layout { Fresh, Remembered };

    explicit WindowDriver(const QString& project = {}, Layout layout = Layout::Fresh)
        : apart(setApart(layout)), window(project) {
        if (layout == Layout::Fresh)
            window.resize(1380, 860);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        settle();
    }

    static void waitFor(const std::function<bool()>& condition,
                        const std::source_location& from = std::source_location::current()) {
        if (!QTest::qWaitFor(condition, 60000))
            QTest::qFail("It waited in vain", from.file_name(), int(from.line()));
    }

    static void activate(QWidget& window) {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    /// A copy of the desert, once the worker has done all that it was given.
    Desert desert() {
        auto promise = std::make_shared<std::promise<Desert>>();
        window.document().worker().postUnseen([promise](Desert& current) { promise->set_value(current); });
        return promise->get_future().get();
    }

    /// Waits until the document is idle and the view shows the desert as it then is.
    void settle() {
        waitFor([&] { return window.document().activity().isEmpty() && !session().isWorking(); });
        const Desert now = desert();
        waitFor([&] {
            const SnapshotPointer& snapshot = window.viewport().shownSnapshot();
            return snapshot && snapshot->settings == now.settings() &&
                   (window.document().isPlaying() ? snapshot->clock.step >= now.clock.step
                                                  : snapshot->clock == now.clock && showsHeights(*snapshot, now));
        });
    }

    static bool showsHeights(const Snapshot& snapshot, const Desert& desert) {
        return snapshot.height.size() != desert.map().size
                   ? snapshot.map == desert.map() && snapshot.height.width() > 2000
                   : snapshot.height == finishedCopy(desert).value_or(desert).height();
    }

    ToolSession& session() { return window.findChild<ToolPanel*>()->session(); }
    const Snapshot& shown() { return *window.viewport().shownSnapshot(); }

    void trigger(const char* name) {
        auto* action = window.findChild<QAction*>(name);
        QVERIFY2(action != nullptr && action->isEnabled(), name);
        action->trigger();
    }

    void click(const char* name) { QTest::mouseClick(window.findChild<QAbstractButton*>(name), Qt::LeftButton); }

    /// Opens any fold that hides `widget`.
    static void unfold(const QWidget* widget) {
        for (QWidget* above = widget->parentWidget(); above != nullptr; above = above->parentWidget()) {
            if (const auto* fold = qobject_cast<Fold*>(above); fold != nullptr && !fold->header().isChecked()) {
                QTest::mouseClick(&fold->header(), Qt::LeftButton);
                // Each round lays out one more of the widgets around it.
                for (const QWidget* outer = fold; outer != nullptr; outer = outer->parentWidget())
                    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            }
        }
    }

    /// Presses a button of the palette.
    void pick(const QString& key) {
        for (QObject* holder : window.findChild<QAction*>("pick-" + key)->associatedObjects()) {
            if (auto* button = qobject_cast<QAbstractButton*>(holder)) {
                unfold(button);
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
        QCoreApplication::processEvents();
    }

    /// Where the ground at a place is in the viewport.
    QPoint pixelOf(Point place) { return window.viewport().pixelOf(place).value_or(QPointF()).toPoint(); }

    void clickOn(Point place, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(&window.viewport(), Qt::LeftButton, modifiers, pixelOf(place));
    }

    /// Presses on the ground at the first place, and drags through the others.
    void dragOver(const std::vector<Point>& places, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(&window.viewport(), Qt::LeftButton, modifiers, pixelOf(places.front()));
        for (const Point place : places)
            QTest::mouseMove(&window.viewport(), pixelOf(place));
        QTest::mouseRelease(&window.viewport(), Qt::LeftButton, modifiers, pixelOf(places.back()));
    }

    void showTab(const QString& title) {
        for (QTabBar* bar : window.findChildren<QTabBar*>())
            for (int i = 0; i < bar->count(); ++i)
                if (bar->isVisible() && bar->tabText(i) == title)
                    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(i).center());
    }

    /// A control of the parameter that is on show, in the window or its dialog, unfolded and scrolled into view.
    template <class Control>
    Control* control(const QString& key) {
        for (ParameterEditor* editor : window.findChildren<ParameterEditor*>(key)) {
            unfold(editor);
            for (QScrollArea* area : window.findChildren<QScrollArea*>())
                if (area->isAncestorOf(editor))
                    area->ensureWidgetVisible(editor);
            if (!editor->visibleRegion().isEmpty())
                return editor->findChild<Control*>();
        }
        qFatal("%s is not in view", qPrintable(key));
    }

    void choose(const QString& key, const QString& label) {
        control<QComboBox>(key)->setCurrentText(label);
        QCoreApplication::processEvents();
    }

    /// Presses at the first share of a slider's length, and drags through the others.
    void drag(const QString& key, const std::vector<double>& shares) {
        auto* slider = control<QAbstractSlider>(key);
        const auto point = [&](double share) {
            return QPoint(int(share * (slider->width() - 1)), slider->height() / 2);
        };
        QTest::mousePress(slider, Qt::LeftButton, {}, point(shares.front()));
        for (const double share : shares)
            QTest::mouseMove(slider, point(share));
        QTest::mouseRelease(slider, Qt::LeftButton, {}, point(shares.back()));
    }

    void type(const QString& key, const QString& number) {
        auto* box = control<QDoubleSpinBox>(key);
        box->selectAll();
        QTest::keyClicks(box, number);
        // With no window manager the box never has the focus, so it has to be told that it has lost it.
        QFocusEvent leave(QEvent::FocusOut);
        QApplication::sendEvent(box, &leave);
    }

    template <class Dialog>
    static Dialog* awaitDialog() {
        const auto open = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
        waitFor([&] { return open() != nullptr; });
        if (open() == nullptr || !QTest::qWaitForWindowExposed(open()))
            qFatal("No %s opened", Dialog::staticMetaObject.className());
        return open();
    }

    static void chooseFile(const QString& path) {
        const auto* dialog = awaitDialog<QFileDialog>();
        // Until the dialog has the focus, a file that is selected counts for more than the name.
        dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }

    /// Returns what the message said.
    static QString answer(QMessageBox::StandardButton button) {
        auto* box = awaitDialog<QMessageBox>();
        QString text = box->text();
        QTest::mouseClick(box->button(button), Qt::LeftButton);
        return text;
    }

    /// Before the window is made, so that it leaves the user's own preferences, presets and autosaves alone.
    static bool setApart(Layout layout) {
        QStandardPaths::setTestModeEnabled(true);
        if (layout == Layout::Fresh)
            preferences().remove(layoutGroup);
        return true;
    }

    const bool apart;
    MainWindow window;
};

} // namespace khamsin::test
