#include "editor/panels/workbench.h"

#include "editor/document/document.h"
#include "editor/widgets/parameter_editor.h"
#include "editor/widgets/theme.h"

#include <QDockWidget>
#include <QMenu>

namespace khamsin {

QAction* Workbench::addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                               const std::function<void()>& act) const {
    QAction* action = menu->addAction(themeIcon(name), text, shortcut);
    action->setObjectName(name);
    if (!shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, &window_, [&window = window_, act] {
        enterTypedNumbers(window);
        act();
    });
    return action;
}

QAction* Workbench::whenIdle(QAction* action) const {
    QObject::connect(&document_, &Document::stateChanged, action,
                     [&document = document_, action] { action->setEnabled(document.activity().isEmpty()); });
    return action;
}

QDockWidget* Workbench::addPanel(const char* name, const QString& title, QWidget* panel,
                                 Qt::DockWidgetArea area) const {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new QWidget); // Its tab names it.
    dock->setWidget(panel);
    window_.addDockWidget(area, dock);
    return dock;
}

} // namespace khamsin
