#pragma once

#include "editor/tools/mouse_tools.h"

#include <QWidget>

namespace khamsin {

/// What the Tool panel shows for whatever is in hand.
class HandPage : public QWidget {
    Q_OBJECT

public:
    /// Null if it has none.
    virtual MouseTool* mouseTool() const = 0;
    virtual Edit edit() const = 0;
    /// It has been picked, perhaps again, with some of its values set.
    virtual void takeUp(const Edit& choice) = 0;

Q_SIGNALS:
    /// What edit() returns, or the mouse tool's marks or hint.
    void changed();
};

} // namespace khamsin
