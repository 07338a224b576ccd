#pragma once

#include <QCoreApplication>

class QMenu;

namespace khamsin {

/// The user's choice of theme and language.
class Appearance {
    Q_DECLARE_TR_FUNCTIONS(Appearance)

public:
    /// Those that were last chosen. Call it once, as soon as there is an application object.
    static void restore();
    /// Their actions are named "theme-" or "language-" and a key.
    static void addMenus(QMenu& menu, QWidget& window);
};

} // namespace khamsin
