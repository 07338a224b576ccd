#pragma once

#include "core/grid/geometry.h"
#include "editor/panels/workbench.h"

namespace khamsin {

class FileFlows;
class ViewPanel;
class Viewport;

/// The commands of the View menu.
class ViewMenu : public QObject {
    Q_OBJECT

public:
    ViewMenu(const Workbench& bench, Viewport& viewport, ViewPanel& panel, FileFlows& files);

    /// Returns those of its actions that belong on the toolbar.
    QList<QAction*> addCommands(QMenu* menu);

private:
    void addStreamlinesCommand(QMenu* menu);
    void addAnalysisMenu(QMenu* menu);
    void addBookmarkMenu(QMenu* menu);
    void addWalkCommand(QMenu* menu);
    void addGuideCommands(QMenu* menu);
    void addPictureCommands(QMenu* menu);
    /// Under the mouse, or else in the middle of the view.
    std::optional<Point> pointedAt() const;

    const Workbench& bench_;
    Viewport& viewport_;
    ViewPanel& panel_;
    FileFlows& files_;
    QVariant lastStreamlines_; // The mode that they come back in.
};

} // namespace khamsin
