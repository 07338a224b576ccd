#pragma once

#include "editor/panels/workbench.h"

namespace khamsin {

/// Remembers the window's place, panels and folds, and offers the menu that shows and resets them.
class WindowLayout : public QObject {
    Q_OBJECT

public:
    explicit WindowLayout(const Workbench& bench);

    /// The menu lists whatever panels the window has when it is opened.
    void addCommands(QMenu* menu);
    /// Call it once all the panels are in their usual places.
    void restore();
    void save() const;

private:
    void reset();

    const Workbench& bench_;
    QByteArray usual_;
};

} // namespace khamsin
