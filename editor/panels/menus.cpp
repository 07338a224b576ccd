#include "editor/panels/menus.h"

#include "editor/document/document.h"
#include "editor/flows/export_flow.h"
#include "editor/flows/file_flows.h"
#include "editor/flows/import_flow.h"
#include "editor/flows/preset_flows.h"
#include "editor/panels/playback.h"
#include "editor/panels/start_screen.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/theme.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace khamsin {

Menus::Menus(const Workbench& bench, QToolBar& toolBar)
    : QObject(&bench.window()), bench_(bench), document_(bench.document()), toolBar_(toolBar) {}

void Menus::addFileMenu(const Flows& flows) {
    QMenu* menu = bench_.window().menuBar()->addMenu(tr("&File"));
    bench_.whenIdle(bench_.addCommand(menu, "startScreen", tr("S&tart Screen"), QKeySequence("Ctrl+Shift+N"),
                                      [flows] { flows.start.present(); }));
    toolBar_.addAction(bench_.whenIdle(
        bench_.addCommand(menu, "new", tr("&New…"), QKeySequence::New, [flows] { flows.files.create(); })));
    toolBar_.addAction(bench_.whenIdle(
        bench_.addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, [flows] { flows.files.open(); })));
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    toolBar_.addAction(bench_.whenIdle(
        bench_.addCommand(menu, "save", tr("&Save"), QKeySequence::Save, [flows] { flows.files.save(); })));
    bench_.whenIdle(bench_.addCommand(menu, "saveAs", tr("Save &As…"), QKeySequence("Ctrl+Shift+S"),
                                      [flows] { flows.files.saveAs(); }));
    menu->addSeparator();
    bench_.whenIdle(
        bench_.addCommand(menu, "savePreset", tr("Save as &Preset…"), {}, [flows] { flows.presets.askToSave(); }));
    QMenu* own = menu->addMenu(tr("&Delete Preset"));
    own->setObjectName("deletePreset");
    menu->addSeparator();
    bench_.whenIdle(bench_.addCommand(menu, "import", tr("&Import…"), QKeySequence("Ctrl+I"),
                                      [flows] { flows.imports.askForFile(); }));
    toolBar_.addAction(bench_.whenIdle(
        bench_.addCommand(menu, "export", tr("&Export…"), QKeySequence("Ctrl+E"), [flows] { flows.exports.ask(); })));
    bench_
        .whenIdle(bench_.addCommand(menu, "exportAgain", tr("Export A&gain"), QKeySequence("Ctrl+Shift+E"),
                                    [flows] { flows.exports.repeat(); }))
        ->setStatusTip(tr("Repeats every export that this project has made."));
    QMenu* targets = menu->addMenu(tr("&Forget Export"));
    targets->setObjectName("forgetExport");
    connect(menu, &QMenu::aboutToShow, this, [=] {
        flows.files.fillWithRecent(recent);
        flows.presets.fillWithOwn(own);
        flows.exports.fillWithTargets(targets);
    });
    menu->addSeparator();
    bench_.addCommand(menu, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { bench_.window().close(); });
}

void Menus::addEditMenu() {
    QMenu* menu = bench_.window().menuBar()->addMenu(tr("&Edit"));
    QAction* undo = bench_.addCommand(menu, "undo", tr("&Undo"), QKeySequence::Undo, [this] { document_.undo(); });
    QAction* redo =
        bench_.addCommand(menu, "redo", tr("&Redo"), QKeySequence("Ctrl+Shift+Z"), [this] { document_.redo(); });
    redo->setShortcuts({redo->shortcut(), QKeySequence("Ctrl+Y")});
    connect(&document_, &Document::stateChanged, this, [this, undo, redo] {
        undo->setEnabled(document_.canUndo());
        redo->setEnabled(document_.canRedo());
        //: %1 is the name of a step in the history.
        undo->setText(tr("&Undo %1").arg(document_.undoText()));
        redo->setText(tr("&Redo %1").arg(document_.history().text(document_.history().index())));
    });
    toolBar_.addSeparator();
    toolBar_.addActions({undo, redo});
}

void Menus::addSimulationMenu(const ParameterForm& playback) {
    QMenu* menu = bench_.window().menuBar()->addMenu(tr("&Simulation"));
    QAction* play = bench_.addCommand(menu, "play", tr("&Play or Pause"), Qt::Key_Space,
                                      [this] { document_.setPlaying(!document_.isPlaying()); });
    connect(&document_, &Document::stateChanged, play, [this, play] {
        play->setIcon(themeIcon(document_.isPlaying() ? "pause" : "play"));
        play->setText(document_.isPlaying() ? tr("&Pause") : tr("&Play"));
    });
    bench_.whenIdle(play);
    bench_.whenIdle(bench_.addCommand(menu, "step", tr("&Step"), Qt::Key_Period, [this] { document_.step(); }));
    bench_.whenIdle(
        bench_.addCommand(menu, "fastForward", tr("&Fast-Forward"), QKeySequence("Ctrl+F"), [this, &playback] {
            document_.fastForward(std::llround(playbackTable().with(playback.values()).fastForward));
        }));
    bench_
        .whenIdle(bench_.addCommand(menu, "resetSand", tr("&Reset Sand"), QKeySequence("Ctrl+R"),
                                    [this] { document_.resetSand(); }))
        ->setStatusTip(tr("Returns to the sand as it was last laid or imported."));
    QAction* grow = bench_.whenIdle(bench_.addCommand(menu, "growDunes", tr("&Grow Dunes"), QKeySequence("Ctrl+G"),
                                                      [this] { document_.growDunes(); }));
    grow->setStatusTip(tr("Grows the dunes to their full size, by the fastest route."));
    toolBar_.addSeparator();
    toolBar_.addActions(menu->actions());
    static_cast<QToolButton*>(toolBar_.widgetForAction(grow))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace khamsin
