#include "editor/main_window.h"

#include "core/desert/settings_table.h"
#include "core/io/project_file.h"
#include "core/wind/prevailing.h"
#include "editor/flows/export_flow.h"
#include "editor/flows/file_flows.h"
#include "editor/flows/import_flow.h"
#include "editor/flows/preset_flows.h"
#include "editor/flows/recent_projects.h"
#include "editor/panels/appearance.h"
#include "editor/panels/help_menu.h"
#include "editor/panels/history_panel.h"
#include "editor/panels/keyboard_access.h"
#include "editor/panels/menus.h"
#include "editor/panels/playback.h"
#include "editor/panels/start_screen.h"
#include "editor/panels/status_bar.h"
#include "editor/panels/timeline_panel.h"
#include "editor/panels/tool_palette.h"
#include "editor/panels/tool_panel.h"
#include "editor/panels/view_menu.h"
#include "editor/panels/view_panel.h"
#include "editor/panels/warning_banner.h"
#include "editor/panels/window_layout.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/curve_editor.h"
#include "editor/widgets/parameter_editor.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/rose_editor.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QTabWidget>
#include <QToolBar>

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
    new WarningBanner(document_, viewport_);
    files_ = new FileFlows(document_, this);
    imports_ = new ImportFlow(document_, files_->chooser(), this);
    exports_ = new ExportFlow(document_, *files_, *viewport_, this);
    presets_ = new PresetFlows(document_, *files_, *viewport_, this);
    new RecentProjects(document_, *viewport_, this);
    new KeyboardAccess(*this);
    layout_ = new WindowLayout(bench_);
    addCentre();
    setAcceptDrops(true);
    auto* status = new StatusBar(document_, exports_->exporter(), *viewport_);
    setStatusBar(status);
    toolBar_ = addToolBar(tr("Toolbar"));
    toolBar_->setObjectName("toolBar");
    toolBar_->setMovable(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    toolBar_->setIconSize({20, 20});
    addPanels();
    auto* menus = new Menus(bench_, *toolBar_);
    menus->addFileMenu({*files_, *presets_, *imports_, *exports_, *start_});
    menus->addEditMenu();
    new TimelinePanel(bench_, *viewport_, menuBar()->actions().last()->menu());
    addToolsMenu();
    menus->addSimulationMenu(*playback_);
    addViewMenu();
    addWindowAndHelpMenus();
    layout_->restore(); // After every panel has been added.

    feedViewport();
    connect(&document_, &Document::stateChanged, this, &MainWindow::showState);
    connect(&exports_->exporter(), &Exporter::busyChanged, this, &MainWindow::showState);
    connect(presets_, &PresetFlows::changed, this, &MainWindow::showState);
    connect(tools_, &ToolPanel::changed, status, &StatusBar::showMouse);
    Q_EMIT document_.stateChanged();
}

MainWindow::~MainWindow() {
    hide(); // Or Qt lays out half-destroyed docks when the widget under the pointer goes.
    // The panels hold the document, and may use it as they lose the focus.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::feedViewport() {
    Worker* worker = &document_.worker();
    viewport_->shareTimeWith([worker] { return worker->workTime(); });
    connect(&document_, &Document::snapshotChanged, viewport_,
            [this](std::int64_t command) { viewport_->showSnapshot(document_.snapshot(), command); });
    connect(worker, &Worker::changeDue, viewport_, &Viewport::expect);
    connect(viewport_, &Viewport::readyForSnapshot, worker, &Worker::allowSnapshot);
    connect(viewport_, &Viewport::focusChanged, worker, &Worker::setFocus);
    connect(viewport_, &Viewport::watchChanged, worker, &Worker::setWatch);
    connect(&document_, &Document::sceneryChanged, viewport_, [this] { viewport_->showScenery(document_.scenery()); });
}

void MainWindow::addCentre() {
    setCentralWidget(new QWidget);
    start_ = new StartScreen(document_, *files_, *presets_);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(viewport_, 1);
    column->addWidget(start_, 1);
    // A panel at the bottom lies under the view alone, and leaves those at the sides their height.
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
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
    for (QLabel* label : playback_->findChildren<QLabel*>())
        label->setWordWrap(false);
    const auto setSpeed = [this] {
        document_.worker().setStepsPerSecond(playbackTable().with(playback_->values()).speed);
    };
    connect(playback_, &ParameterForm::edited, this, setSpeed);
    setSpeed();

    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    QDockWidget* desert = bench_.addPanel("desertPanel", tr("Wind and Sand"), scrolling(settings));
    tabifyDockWidget(desert, bench_.addPanel("toolPanel", tr("Tool"), tools_ = new ToolPanel(document_, *viewport_)));
    tabifyDockWidget(desert,
                     bench_.addPanel("viewPanel", tr("View"), scrolling(view_ = new ViewPanel(document_, *viewport_))));
    desert->raise();
    resizeDocks({desert}, {330}, Qt::Horizontal);
}

void MainWindow::addToolsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    auto* palette = new ToolPalette(*tools_, *menu);
    connect(palette, &ToolPalette::picked, this, [this] {
        start_->hide();
        tools_->parentWidget()->show();
        tools_->parentWidget()->raise();
    });
    menu->addSeparator();
    constexpr double resizing = 1.2;
    bench_.addCommand(menu, "smallerBrush", tr("&Smaller Brush"), Qt::Key_BracketLeft,
                      [this] { tools_->resizeBrush(1 / resizing); });
    bench_.addCommand(menu, "largerBrush", tr("&Larger Brush"), Qt::Key_BracketRight,
                      [this] { tools_->resizeBrush(resizing); });

    QDockWidget* buttons = bench_.addPanel("palette", tr("Tool Palette"), scrolling(palette), Qt::LeftDockWidgetArea);
    palette->setContentsMargins(6, 6, 2, 4);
    QDockWidget* history =
        bench_.addPanel("historyPanel", tr("History"), new HistoryPanel(document_), Qt::LeftDockWidgetArea);
    QLabel* heading = makeHeading(history->windowTitle());
    heading->setContentsMargins(12, 2, 0, 4);
    history->setTitleBarWidget(heading);
    resizeDocks({buttons, history}, {700, 130}, Qt::Vertical);
    resizeDocks({buttons}, {buttons->widget()->minimumWidth()}, Qt::Horizontal);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    toolBar_->addSeparator();
    toolBar_->addActions((new ViewMenu(bench_, *viewport_, *view_, *files_))->addCommands(menu));
    toolBar_->addSeparator();
    toolBar_->addWidget(playback_);
}

void MainWindow::addWindowAndHelpMenus() {
    QMenu* menu = menuBar()->addMenu(tr("&Window"));
    layout_->addCommands(menu);
    menu->addSeparator();
    Appearance::addMenus(*menu, *this);
    HelpMenu::addCommands(bench_, menuBar()->addMenu(tr("&Help")));
}

void MainWindow::showStartScreen() {
    start_->present();
}

void MainWindow::offerRecovery() {
    files_->offerRecovery();
}

bool MainWindow::isBusy() const {
    return !document_.activity().isEmpty() || exports_->exporter().isBusy() || presets_->isSaving();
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
    } else {
        layout_->save();
    }
}

} // namespace khamsin
