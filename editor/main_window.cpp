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
#include "editor/panels/timeline_panel.h"
#include "editor/panels/tool_palette.h"
#include "editor/panels/tool_panel.h"
#include "editor/panels/view_controls.h"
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
    view_ = new ViewControls(bench_, *viewport_, *files_);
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
    QDockWidget* desert = bench_.addPanel("desertPanel", tr("Wind and Sand"), scrolling(settings));
    tabifyDockWidget(desert, bench_.addPanel("toolPanel", tr("Tool"), tools_ = new ToolPanel(document_, *viewport_)));
    tabifyDockWidget(desert, bench_.addPanel("viewPanel", tr("View"), view_->makePanel()));
    desert->raise();
    resizeDocks({desert}, {330}, Qt::Horizontal);
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    toolBar_->addAction(
        bench_.whenIdle(bench_.addCommand(menu, "new", tr("&New…"), QKeySequence::New, [this] { files_->create(); })));
    toolBar_->addAction(
        bench_.whenIdle(bench_.addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, [this] { files_->open(); })));
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    toolBar_->addAction(
        bench_.whenIdle(bench_.addCommand(menu, "save", tr("&Save"), QKeySequence::Save, [this] { files_->save(); })));
    bench_.whenIdle(
        bench_.addCommand(menu, "saveAs", tr("Save &As…"), tr("Ctrl+Shift+S"), [this] { files_->saveAs(); }));
    menu->addSeparator();
    bench_.whenIdle(
        bench_.addCommand(menu, "import", tr("&Import…"), tr("Ctrl+I"), [this] { imports_->askForFile(); }));
    toolBar_->addAction(
        bench_.whenIdle(bench_.addCommand(menu, "export", tr("&Export…"), tr("Ctrl+E"), [this] { exports_->ask(); })));
    bench_
        .whenIdle(bench_.addCommand(menu, "exportAgain", tr("Export A&gain"), tr("Ctrl+Shift+E"),
                                    [this] { exports_->repeat(); }))
        ->setStatusTip(tr("Repeats every export that this project has made."));
    QMenu* targets = menu->addMenu(tr("&Forget Export"));
    targets->setObjectName("forgetExport");
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        files_->fillWithRecent(recent);
        exports_->fillWithTargets(targets);
    });
    menu->addSeparator();
    bench_.addCommand(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = bench_.addCommand(menu, "undo", tr("&Undo"), QKeySequence::Undo, [this] { document_.undo(); });
    QAction* redo = bench_.addCommand(menu, "redo", tr("&Redo"), tr("Ctrl+Shift+Z"), [this] { document_.redo(); });
    redo->setShortcuts({redo->shortcut(), tr("Ctrl+Y")});
    connect(&document_, &Document::stateChanged, this, [this, undo, redo] {
        undo->setEnabled(document_.canUndo());
        redo->setEnabled(document_.canRedo());
        undo->setText(tr("&Undo %1").arg(document_.undoText()));
        redo->setText(tr("&Redo %1").arg(document_.history().text(document_.history().index())));
    });
    toolBar_->addSeparator();
    toolBar_->addActions({undo, redo});
    menu->addSeparator();
    new TimelinePanel(bench_, *viewport_, menu);
}

void MainWindow::addToolsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    auto* palette = new ToolPalette(*tools_, *menu);
    connect(palette, &ToolPalette::picked, tools_->parentWidget(), &QWidget::raise);
    menu->addSeparator();
    constexpr double resizing = 1.2;
    bench_.addCommand(menu, "smallerBrush", tr("&Smaller Brush"), Qt::Key_BracketLeft,
                      [this] { tools_->resizeBrush(1 / resizing); });
    bench_.addCommand(menu, "largerBrush", tr("&Larger Brush"), Qt::Key_BracketRight,
                      [this] { tools_->resizeBrush(resizing); });

    QDockWidget* buttons = bench_.addPanel("palette", tr("Tools"), scrolling(palette), Qt::LeftDockWidgetArea);
    QDockWidget* history =
        bench_.addPanel("historyPanel", tr("History"), new HistoryPanel(document_), Qt::LeftDockWidgetArea);
    QLabel* heading = makeHeading(history->windowTitle());
    heading->setContentsMargins(12, 2, 0, 4);
    history->setTitleBarWidget(heading);
    resizeDocks({buttons, history}, {palette->sizeHint().height(), 140}, Qt::Vertical);
    resizeDocks({buttons}, {buttons->widget()->minimumWidth()}, Qt::Horizontal);
}

void MainWindow::addSandMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Simulation"));
    QAction* play = bench_.addCommand(menu, "play", tr("&Play or Pause"), Qt::Key_Space,
                                      [this] { document_.setPlaying(!document_.isPlaying()); });
    connect(&document_, &Document::stateChanged, play, [this, play] {
        play->setIcon(themeIcon(document_.isPlaying() ? "pause" : "play"));
        play->setText(document_.isPlaying() ? tr("&Pause") : tr("&Play"));
    });
    bench_.whenIdle(play);
    bench_.whenIdle(bench_.addCommand(menu, "step", tr("&Step"), Qt::Key_Period, [this] { document_.step(); }));
    bench_.whenIdle(bench_.addCommand(menu, "fastForward", tr("&Fast-Forward"), tr("Ctrl+F"), [this] {
        document_.fastForward(std::llround(playbackTable().with(playback_->values()).fastForward));
    }));
    bench_
        .whenIdle(
            bench_.addCommand(menu, "resetSand", tr("&Reset Sand"), tr("Ctrl+R"), [this] { document_.resetSand(); }))
        ->setStatusTip(tr("Returns to the sand as it was last laid or imported."));
    QAction* grow = bench_.whenIdle(
        bench_.addCommand(menu, "growDunes", tr("&Grow Dunes"), tr("Ctrl+G"), [this] { document_.growDunes(); }));
    grow->setStatusTip(tr("Grows the dunes to their full size, by the fastest route."));
    toolBar_->addSeparator();
    toolBar_->addActions(menu->actions());
    for (QAction* worded : menu->actions().last(2))
        static_cast<QToolButton*>(toolBar_->widgetForAction(worded))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    toolBar_->addSeparator();
    toolBar_->addActions(view_->addCommands(menu));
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
