#include "editor/panels/keyboard_access.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QTabBar>

namespace khamsin {

KeyboardAccess::KeyboardAccess(QWidget& window) : QObject(&window) {
    QApplication::instance()->installEventFilter(this);
}

bool KeyboardAccess::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            tabbedTo_ = watched;
        else if (reason == Qt::MouseFocusReason)
            tabbedTo_ = nullptr;
    } else if (event->type() == QEvent::ShortcutOverride && watched == tabbedTo_ &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
               (qobject_cast<QAbstractButton*>(watched) != nullptr || qobject_cast<QComboBox*>(watched) != nullptr)) {
        event->accept();
        return true;
    } else if (event->type() == QEvent::Polish && watched->parent() == parent()) {
        if (auto* tabs = qobject_cast<QTabBar*>(watched))
            tabs->setAccessibleName(tr("Panels"));
    }
    return false;
}

} // namespace khamsin
