#include "editor/main_window.h"

#include "core/desert/settings_table.h"
#include "core/io/project_file.h"
#include "core/wind/prevailing.h"
#include "editor/panels/curve_editor.h"
#include "editor/panels/export_flow.h"
#include "editor/panels/file_flows.h"
#include "editor/panels/history_panel.h"
#include "editor/panels/import_flow.h"
#include "editor/panels/parameter_editor.h"
#include "editor/panels/parameter_form.h"
#include "editor/panels/playback.h"
#include "editor/panels/rose_editor.h"
#include "editor/panels/status_bar.h"
#include "editor/panels/theme.h"
#include "editor/panels/tool_palette.h"
#include "editor/panels/tool_panel.h"
#include "editor/panels/warning_banner.h"
#include "editor/viewport/viewport.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace khamsin {
namespace {

QString fileIn(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

bool isProject(const QString& path) {
    return QFileInfo(path).suffix().toLower() == projectSuffix;
}

} // namespace

MainWindow::MainWindow(const QString& project) {
    // First, so that the desert is made while the window is.
    if (project.isEmpty())
        document_.create(presets().front(), {}, true);
    else
        document_.open(project);
    connect(&document_, &Document::failed, this, [this, needsDesert = !project.isEmpty()]() mutable {
        closing_ = false;
        if (std::exchange(needsDesert, false) && !document_.snapshot())
            document_.create(presets().front(), {}, true);
    });

    viewport_ = new Viewport(this);
    setCentralWidget(viewport_);
    new WarningBanner(document_, viewport_);
    files_ = new FileFlows(document_, this);
    imports_ = new ImportFlow(document_, files_->chooser(), this);
    exports_ = new ExportFlow(document_, *files_, *viewport_, this);
    setAcceptDrops(true);
    setStatusBar(new StatusBar(document_, *viewport_));
    toolBar_ = addToolBar(tr("Toolbar"));
    toolBar_->setMovable(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    toolBar_->setIconSize({20, 20});
    addPanels();
    addFileMenu();
    addEditMenu();
    addToolsMenu();
    addSandMenu();
    addViewMenu();
    resize(QSize(1400, 900).boundedTo(screen()->availableSize() * 0.95));

    connect(&document_, &Document::snapshotChanged, viewport_,
            [this](std::int64_t command) { viewport_->showSnapshot(document_.snapshot(), command); });
    connect(&document_.worker(), &Worker::changeDue, viewport_, &Viewport::expect);
    connect(viewport_, &Viewport::readyForSnapshot, this, [this] { document_.worker().allowSnapshot(); });
    connect(&document_, &Document::stateChanged, this, &MainWindow::showState);
    connect(&exports_->exporter(), &Exporter::busyChanged, this, &MainWindow::showState);
    Q_EMIT document_.stateChanged();
}

MainWindow::~MainWindow() {
    // The panels hold the document, and may use it as they lose the focus.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QAction* MainWindow::addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                                const std::function<void()>& act) {
    QAction* action = menu->addAction(themeIcon(name), text, shortcut);
    action->setObjectName(name);
    action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, act] {
        enterTypedNumbers(*this);
        act();
    });
    return action;
}

QAction* MainWindow::whenIdle(QAction* action) {
    connect(&document_, &Document::stateChanged, action,
            [this, action] { action->setEnabled(document_.activity().isEmpty()); });
    return action;
}

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock->setTitleBarWidget(new QWidget); // Its tab names it.
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addPanels() {
    auto* settings = new ParameterForm(settingsTable().parameters(), settingGroups());
    connect(settings, &ParameterForm::edited, &document_, &Document::setSetting);
    connect(settings, &ParameterForm::finished, &document_, &Document::endGesture);
    connect(&document_, &Document::settingsChanged, settings, [this, settings] {
        const Settings& now = document_.settings();
        settings->setValues(settingsTable().valuesOf(now));
        settings->findChild<RoseEditor*>()->setSand(now.sand);
        for (CurveEditor* curve : settings->findChildren<CurveEditor*>())
            curve->setLatitudes(now.wind.latitude, latitudeSpan(now));
    });

    view_ = new ParameterForm(viewSettingsTable().parameters(), viewSettingGroups());
    connect(view_, &ParameterForm::edited, this, [this](const QString& key) {
        const ViewSettings view = viewSettingsTable().with(view_->values());
        if (key.startsWith("sun."))
            document_.setSun(view.sun);
        else
            viewport_->setStreamlines(view.streamlines);
    });

    playback_ = new ParameterForm(playbackTable().parameters());
    static_cast<QBoxLayout*>(playback_->layout())->setDirection(QBoxLayout::LeftToRight);
    playback_->layout()->setSpacing(12);
    playback_->setContentsMargins(10, 0, 0, 0);
    const auto setSpeed = [this] {
        document_.worker().setStepsPerSecond(playbackTable().with(playback_->values()).speed);
    };
    connect(playback_, &ParameterForm::edited, this, setSpeed);
    setSpeed();

    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    QDockWidget* desert = addPanel("desertPanel", tr("Wind and Sand"), scrolling(settings));
    tabifyDockWidget(desert, addPanel("toolPanel", tr("Tool"), tools_ = new ToolPanel(document_, *viewport_)));
    tabifyDockWidget(desert, addPanel("viewPanel", tr("View"), scrolling(view_)));
    desert->raise();
    resizeDocks({desert}, {330}, Qt::Horizontal);
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    toolBar_->addAction(
        whenIdle(addCommand(menu, "new", tr("&New…"), QKeySequence::New, [this] { files_->create(); })));
    toolBar_->addAction(
        whenIdle(addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, [this] { files_->open(); })));
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    toolBar_->addAction(
        whenIdle(addCommand(menu, "save", tr("&Save"), QKeySequence::Save, [this] { files_->save(); })));
    whenIdle(addCommand(menu, "saveAs", tr("Save &As…"), tr("Ctrl+Shift+S"), [this] { files_->saveAs(); }));
    menu->addSeparator();
    whenIdle(addCommand(menu, "import", tr("&Import…"), tr("Ctrl+I"), [this] { imports_->askForFile(); }));
    toolBar_->addAction(
        whenIdle(addCommand(menu, "export", tr("&Export…"), tr("Ctrl+E"), [this] { exports_->ask(); })));
    whenIdle(addCommand(menu, "exportAgain", tr("Export A&gain"), tr("Ctrl+Shift+E"), [this] {
        exports_->repeat();
    }))->setStatusTip(tr("Repeats every export that this project has made."));
    QMenu* targets = menu->addMenu(tr("&Forget Export"));
    targets->setObjectName("forgetExport");
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        files_->fillWithRecent(recent);
        exports_->fillWithTargets(targets);
    });
    menu->addSeparator();
    addCommand(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = addCommand(menu, "undo", tr("&Undo"), QKeySequence::Undo, [this] { document_.undo(); });
    QAction* redo = addCommand(menu, "redo", tr("&Redo"), tr("Ctrl+Shift+Z"), [this] { document_.redo(); });
    redo->setShortcuts({redo->shortcut(), tr("Ctrl+Y")});
    connect(&document_, &Document::stateChanged, this, [this, undo, redo] {
        undo->setEnabled(document_.canUndo());
        redo->setEnabled(document_.canRedo());
        undo->setText(tr("&Undo %1").arg(document_.undoText()));
        redo->setText(tr("&Redo %1").arg(document_.history().text(document_.history().index())));
    });
    toolBar_->addSeparator();
    toolBar_->addActions({undo, redo});
}

void MainWindow::addToolsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    auto* palette = new ToolPalette(*tools_, *menu);
    connect(palette, &ToolPalette::picked, tools_->parentWidget(), &QWidget::raise);
    menu->addSeparator();
    constexpr double resizing = 1.2;
    addCommand(menu, "smallerBrush", tr("&Smaller Brush"), Qt::Key_BracketLeft,
               [this] { tools_->resizeBrush(1 / resizing); });
    addCommand(menu, "largerBrush", tr("&Larger Brush"), Qt::Key_BracketRight,
               [this] { tools_->resizeBrush(resizing); });

    QDockWidget* buttons = addPanel("palette", tr("Tools"), scrolling(palette), Qt::LeftDockWidgetArea);
    QDockWidget* history = addPanel("historyPanel", tr("History"), new HistoryPanel(document_), Qt::LeftDockWidgetArea);
    QLabel* heading = makeHeading(history->windowTitle());
    heading->setContentsMargins(12, 2, 0, 4);
    history->setTitleBarWidget(heading);
    resizeDocks({buttons, history}, {palette->sizeHint().height(), 140}, Qt::Vertical);
    resizeDocks({buttons}, {buttons->widget()->minimumWidth()}, Qt::Horizontal);
}

void MainWindow::addSandMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Simulation"));
    QAction* play = addCommand(menu, "play", tr("&Play or Pause"), Qt::Key_Space,
                               [this] { document_.setPlaying(!document_.isPlaying()); });
    connect(&document_, &Document::stateChanged, play, [this, play] {
        play->setIcon(themeIcon(document_.isPlaying() ? "pause" : "play"));
        play->setText(document_.isPlaying() ? tr("&Pause") : tr("&Play"));
    });
    whenIdle(play);
    whenIdle(addCommand(menu, "step", tr("&Step"), Qt::Key_Period, [this] { document_.step(); }));
    whenIdle(addCommand(menu, "fastForward", tr("&Fast-Forward"), tr("Ctrl+F"), [this] {
        document_.fastForward(std::llround(playbackTable().with(playback_->values()).fastForward));
    }));
    whenIdle(addCommand(menu, "resetSand", tr("&Reset Sand"), tr("Ctrl+R"), [this] {
        document_.resetSand();
    }))->setStatusTip(tr("Returns to the sand as it was last laid or imported."));
    QAction* grow =
        whenIdle(addCommand(menu, "growDunes", tr("&Grow Dunes"), tr("Ctrl+G"), [this] { document_.growDunes(); }));
    grow->setStatusTip(tr("Grows the dunes to their full size, by the fastest route."));
    toolBar_->addSeparator();
    toolBar_->addActions(menu->actions());
    for (QAction* worded : menu->actions().last(2))
        static_cast<QToolButton*>(toolBar_->widgetForAction(worded))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    addCommand(menu, "frameAll", tr("&Frame All"), Qt::Key_F, [this] { viewport_->frameAll(); });
    QAction* map = addCommand(menu, "mapView", tr("&Map View"), Qt::Key_M, [] {});
    map->setCheckable(true);
    connect(map, &QAction::toggled, viewport_, &Viewport::showMap);
    auto* mode = view_->findChild<ParameterEditor*>("streamlines.mode");
    QAction* streamlines =
        addCommand(menu, "streamlines", tr("&Streamlines"), Qt::Key_W, [mode, other = QVariant("animated")]() mutable {
            const QVariant next = mode->value() == "off" ? other : "off";
            other = mode->value() == "off" ? other : mode->value();
            mode->edit(next);
        });
    streamlines->setCheckable(true);
    streamlines->setChecked(true);
    connect(mode, &ParameterEditor::edited, streamlines,
            [streamlines](const QVariant& value) { streamlines->setChecked(value != "off"); });
    toolBar_->addSeparator();
    toolBar_->addActions(menu->actions());
    toolBar_->addSeparator();
    toolBar_->addWidget(playback_);
}

void MainWindow::offerRecovery() {
    files_->offerRecovery();
}

bool MainWindow::isBusy() const {
    return !document_.activity().isEmpty() || exports_->exporter().isBusy();
}

void MainWindow::showState() {
    const QString name = document_.path().isEmpty() ? tr("Untitled") : QFileInfo(document_.path()).fileName();
    setWindowTitle(name + "[*]");
    setWindowModified(document_.isModified());
    if (closing_ && !isBusy())
        QTimer::singleShot(0, this, [this] {
            if (std::exchange(closing_, false))
                close();
        });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (document_.activity().isEmpty() && (isProject(fileIn(*event)) || ImportFlow::canImport(fileIn(*event))))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = fileIn(*event);
    if (isProject(path))
        files_->open(path);
    else
        imports_->importFile(path);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    enterTypedNumbers(*this);
    if (isBusy()) {
        // A save or an export has to finish, and to be able to say that it failed.
        event->ignore();
        closing_ = true;
        document_.cancelActivity();
    } else if (document_.isModified() && !leaving_) {
        event->ignore();
        files_->whenSafeToLeave([this] {
            leaving_ = true;
            close();
        });
    }
}

} // namespace khamsin
