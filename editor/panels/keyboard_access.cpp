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
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        afterTab_ = event->type() == QEvent::KeyPress && (key == Qt::Key_Tab || key == Qt::Key_Backtab);
    } else if (event->type() == QEvent::MouseButtonPress) {
        tabbedTo_ = nullptr;
    } else if (event->type() == QEvent::FocusIn && watched->isWidgetType() && afterTab_) {
        tabbedTo_ = watched;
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
