#pragma once

#include "editor/panels/palette_entries.h"

#include <QWidget>

class QActionGroup;
class QMenu;

namespace khamsin {

class ToolPanel;

/// A button for each brush and tool, of which the one in hand is checked, in groups that fold.
/// Their actions are named "pick-" and a key.
class ToolPalette : public QWidget {
    Q_OBJECT

public:
    /// It puts the same actions in `menu`.
    ToolPalette(ToolPanel& panel, QMenu& menu);

Q_SIGNALS:
    /// A brush or a tool, but not the hand.
    void picked();

private:
    void addGroup(const PaletteGroup& group, QMenu& menu);
    QAction* addAction(const PaletteEntry& entry, QMenu& menu);
    void checkToolInHand();

    ToolPanel& panel_;
    QActionGroup* actions_;
    std::vector<Edit> choices_; // Of the actions.
};

} // namespace khamsin
