#include "editor/panels/window_layout.h"

#include "editor/widgets/fold.h"
#include "editor/widgets/preferences.h"

#include <QDockWidget>
#include <QMenu>
#include <QScreen>

namespace khamsin {
namespace {

const QString geometryKey = QString(layoutGroup) + "/window";
const QString panelsKey = QString(layoutGroup) + "/panels";

QSize usualSizeOf(const QWidget& window) {
    return QSize(1400, 900).boundedTo(window.screen()->availableSize() - QSize(8, 40));
}

} // namespace

WindowLayout::WindowLayout(const Workbench& bench) : QObject(&bench.window()), bench_(bench) {}

void WindowLayout::addCommands(QMenu* menu) {
    QMainWindow& window = bench_.window();
    menu->setObjectName("windowMenu");
    QAction* afterPanels = menu->addSeparator();
    connect(menu, &QMenu::aboutToShow, this, [&window, menu, afterPanels] {
        QList<QDockWidget*> docks = window.findChildren<QDockWidget*>();
        std::ranges::sort(docks, {}, &QWidget::windowTitle);
        for (const QDockWidget* dock : docks)
            menu->insertAction(afterPanels, dock->toggleViewAction());
    });
    bench_.addCommand(menu, "fullScreen", tr("&Full Screen"), Qt::Key_F11,
                      [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    bench_.addCommand(menu, "resetLayout", tr("&Reset Layout"), {}, [this] { reset(); })
        ->setStatusTip(tr("Puts the panels and their folds back as they were at first."));
}

void WindowLayout::restore() {
    QMainWindow& window = bench_.window();
    window.resize(usualSizeOf(window));
    usual_ = window.saveState();
    window.restoreGeometry(preferences().value(geometryKey).toByteArray());
    window.restoreState(preferences().value(panelsKey).toByteArray());
}

void WindowLayout::save() const {
    QSettings stored = preferences();
    stored.setValue(geometryKey, bench_.window().saveGeometry());
    stored.setValue(panelsKey, bench_.window().saveState());
}

void WindowLayout::reset() {
    for (Fold* fold : bench_.window().findChildren<Fold*>())
        fold->resetToUsual();
    bench_.window().restoreState(usual_);
    preferences().remove(layoutGroup);
}

} // namespace khamsin
