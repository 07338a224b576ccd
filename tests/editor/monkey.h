#pragma once

#include "editor/flows/new_dialog.h"
#include "editor/panels/history_panel.h"
#include "tests/editor/window_driver.h"

#include <QPushButton>
#include <QRandomGenerator>
#include <QSlider>

namespace khamsin::test {

/// Works the window at random, and waits for nothing. It keeps the map small, and its files in one folder.
class Monkey {
public:
    Monkey(WindowDriver& driver, const QDir& folder, int seed)
        : driver_(driver), window_(driver.window), folder_(folder), seed_(seed) {}

    void act() {
        // What is enabled depends on timing. A stream for each act keeps that from changing all the later ones.
        const std::array<quint32, 2> name{quint32(seed_), quint32(++acts_)};
        random_ = QRandomGenerator(name.data(), name.size());
        if (dialog() != nullptr) {
            answerDialog();
        } else {
            if (!window_.document().isPlaying() && oneIn(3))
                trigger("play");
            (this->*anyOf(repertoire()))();
        }
        QTest::qWait(oneIn(4) ? random_.bounded(40) : 0);
    }

    static QDialog* dialog() { return qobject_cast<QDialog*>(QApplication::activeModalWidget()); }

    int acts() const { return acts_; }
    /// The last things that it did, a line each.
    const QStringList& diary() const { return diary_; }

private:
    using Act = void (Monkey::*)();

    static std::vector<Act> repertoire() {
        std::vector<Act> acts;
        for (const auto& [act, weight] : {std::pair{&Monkey::pickTool, 10},
                                          {&Monkey::dragOnGround, 20},
                                          {&Monkey::moveCamera, 3},
                                          {&Monkey::changeToolValue, 10},
                                          {&Monkey::changeSetting, 10},
                                          {&Monkey::changeView, 3},
                                          {&Monkey::pressToolButton, 10},
                                          {&Monkey::undoOrRedo, 8},
                                          {&Monkey::clickInHistory, 2},
                                          {&Monkey::giveCommand, 8},
                                          {&Monkey::useFiles, 3},
                                          {&Monkey::resizeWindow, 1}})
            acts.insert(acts.end(), weight, act);
        return acts;
    }

    bool oneIn(int count) { return random_.bounded(count) == 0; }

    template <class Items>
    typename Items::value_type anyOf(const Items& items) {
        return items[random_.bounded(int(items.size()))];
    }

    /// Null if there is none on show that is enabled.
    template <class Widget>
    Widget* anyIn(const QWidget& parent) {
        QList<Widget*> widgets = parent.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : anyOf(widgets);
    }

    QPoint pointIn(const QWidget& widget) {
        return {random_.bounded(widget.width()), random_.bounded(widget.height())};
    }

    int smallSide() { return random_.bounded(48, 160); }

    void note(const QString& deed) {
        constexpr int mostLines = 100;
        diary_ << QString("%1: %2").arg(acts_).arg(deed);
        if (diary_.size() > mostLines)
            diary_.removeFirst();
    }

    void trigger(const QString& name) {
        auto* action = window_.findChild<QAction*>(name);
        QVERIFY2(action != nullptr, qPrintable(name));
        if (!action->isEnabled())
            return;
        note(name);
        action->trigger();
    }

    void pickTool() {
        trigger(anyOf(window_.findChildren<QAction*>(QRegularExpression("^pick-")))->objectName());
        if (auto* size = editorOfMapSize())
            size->edit(smallSide());
    }

    ParameterEditor* editorOfMapSize() const {
        const auto* panel = window_.findChild<ToolPanel*>();
        for (ParameterEditor* editor : panel->findChildren<ParameterEditor*>("size"))
            if (panel->inHand().tool == "resample" && editor->isVisible() && editor->isEnabled())
                return editor;
        return nullptr;
    }

    /// A hand on the keyboard may get in before the button is let go.
    void drag(QWidget& widget, Qt::MouseButton button, Qt::KeyboardModifiers keys, QPoint point, int reach) {
        QTest::mousePress(&widget, button, keys, point);
        for (int moves = random_.bounded(5); moves > 0; --moves) {
            point += QPoint(random_.bounded(-reach, reach), random_.bounded(-reach, reach));
            QTest::mouseMove(&widget, point);
            if (oneIn(15))
                (this->*anyOf(std::array{&Monkey::undoOrRedo, &Monkey::giveCommand, &Monkey::pickTool}))();
        }
        QTest::mouseRelease(&widget, button, keys, point);
    }

    void dragOnGround() {
        Viewport& view = window_.viewport();
        const Point extent = driver_.shown().map.extent();
        QPoint start = driver_.pixelOf({random_.bounded(extent.east), random_.bounded(extent.south)});
        if (!view.rect().contains(start))
            start = pointIn(view);
        note("drag on the ground");
        drag(view, Qt::LeftButton,
             oneIn(4) ? anyOf(std::array{Qt::ControlModifier, Qt::ShiftModifier}) : Qt::NoModifier, start, 60);
    }

    void moveCamera() {
        Viewport& view = window_.viewport();
        note("move the camera");
        drag(view, anyOf(std::array{Qt::RightButton, Qt::MiddleButton}), {}, pointIn(view), 40);
        QTest::keyClick(&view, anyOf(std::array{Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Left, Qt::Key_Up}));
    }

    QWidget& raised(const char* panelName) const {
        auto* panel = window_.findChild<QWidget*>(panelName);
        panel->raise();
        return *panel;
    }

    void changeValueIn(const QWidget& panel) {
        const QList<ParameterEditor*> editors = panel.findChildren<ParameterEditor*>();
        if (!editors.isEmpty())
            WindowDriver::unfold(anyOf(editors));
        auto* editor = anyIn<ParameterEditor>(panel);
        if (editor == nullptr || editor == editorOfMapSize())
            return;
        auto* reset = editor->findChild<QAbstractButton*>("reset");
        if (reset->isEnabled() && oneIn(2))
            QTest::mouseClick(reset, Qt::LeftButton);
        else if (auto* slider = anyIn<QAbstractSlider>(*editor))
            drag(*slider, Qt::LeftButton, {}, {pointIn(*slider).x(), slider->height() / 2}, 20);
        else if (auto* list = anyIn<QComboBox>(*editor))
            list->setCurrentIndex(random_.bounded(list->count()));
        note(editor->objectName() + " = " + editor->value().toString());
    }

    void changeToolValue() { changeValueIn(raised("toolPanel")); }
    void changeSetting() { changeValueIn(raised("desertPanel")); }
    void changeView() { changeValueIn(raised("viewPanel")); }

    void pressToolButton() {
        if (auto* button = anyIn<QPushButton>(raised("toolPanel"))) {
            note("press " + button->text());
            QTest::mouseClick(button, Qt::LeftButton);
        }
    }

    void undoOrRedo() {
        const char* name = oneIn(3) ? "redo" : "undo";
        for (int times = random_.bounded(1, 4); times > 0; --times)
            trigger(name);
    }

    void clickInHistory() {
        auto* list = window_.findChild<HistoryPanel*>();
        QListWidgetItem* item = list->item(random_.bounded(list->count()));
        list->scrollToItem(item);
        note(QString("history, row %1").arg(list->row(item)));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    }

    void giveCommand() {
        trigger(anyOf(std::array{"play",           "step",         "fastForward",     "growDunes",
                                 "resetSand",      "takeSnapshot", "restoreSnapshot", "compareSnapshots",
                                 "deleteSnapshot", "frameAll",     "frameAll",        "mapView",
                                 "streamlines",    "walk",         "standHere",       "placeFigure",
                                 "addBookmark",    "bookmark1",    "largerBrush",     "smallerBrush"}));
    }

    void useFiles() { trigger(anyOf(std::array{"save", "save", "saveAs", "open", "open", "new", "export", "import"})); }

    void resizeWindow() {
        note("resize");
        window_.resize(random_.bounded(900, 1200), random_.bounded(500, 700));
    }

    void answerDialog() {
        if (const auto* box = qobject_cast<QMessageBox*>(dialog())) {
            QAbstractButton* button = anyOf(box->buttons());
            note(box->text() + ' ' + button->text());
            QTest::mouseClick(button, Qt::LeftButton);
        } else if (oneIn(6)) {
            note("cancel " + dialog()->windowTitle());
            dialog()->reject();
        } else if (auto* chooser = qobject_cast<QFileDialog*>(dialog())) {
            chooseFile(*chooser);
        } else {
            if (const auto* form = qobject_cast<NewDialog*>(dialog()))
                chooseDesert(*form);
            note("accept " + dialog()->windowTitle());
            QTest::keyClick(dialog(), Qt::Key_Return);
        }
    }

    void chooseDesert(const NewDialog& form) {
        auto* presets = form.findChild<QComboBox*>(QString(), Qt::FindDirectChildrenOnly);
        presets->setCurrentIndex(random_.bounded(presets->count()));
        for (const char* key : {"width", "height"})
            form.findChild<ParameterEditor*>(key)->edit(smallSide());
        note(presets->currentText());
    }

    /// Qt asks about replacing a file in a loop of its own, from which no act could return.
    void chooseFile(QFileDialog& chooser) {
        chooser.setOption(QFileDialog::DontConfirmOverwrite);
        const QStringList patterns = chooser.selectedNameFilter().section('(', -1).chopped(1).split(' ');
        const QStringList names = chooser.acceptMode() == QFileDialog::AcceptSave
                                      ? QStringList(QString::number(random_.bounded(3)) + '.' + chooser.defaultSuffix())
                                      : folder_.entryList(patterns, QDir::Files);
        if (names.isEmpty()) {
            chooser.reject();
            return;
        }
        const QString name = anyOf(names);
        note(chooser.windowTitle() + ' ' + name);
        WindowDriver::chooseFile(folder_.filePath(name));
    }

    WindowDriver& driver_;
    MainWindow& window_;
    QDir folder_;
    int seed_;
    int acts_ = 0;
    QRandomGenerator random_;
    QStringList diary_;
};

} // namespace khamsin::test
