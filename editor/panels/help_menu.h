#pragma once

#include "editor/panels/workbench.h"

#include <QCoreApplication>

namespace khamsin {

class HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)

public:
    static void addCommands(const Workbench& bench, QMenu* menu);

private:
    /// Lists those of the window's menus and buttons, as they now are.
    static void showShortcuts(QMainWindow& window);
    static void showAbout(QWidget& window);
};

} // namespace khamsin
