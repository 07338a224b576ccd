#pragma once

#include <QPointer>
#include <QWidget>

namespace khamsin {

/// Leaves Space to a button or a list that the user has tabbed to, though it is also one of the window's shortcuts. It
/// also names the tabs that Qt makes for the window's panels.
class KeyboardAccess : public QObject {
    Q_OBJECT

public:
    explicit KeyboardAccess(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool afterTab_ = false; // Qt also moves the focus as Tab does when a control is hidden or disabled.
    QPointer<QObject> tabbedTo_;
};

} // namespace khamsin
