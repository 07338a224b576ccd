#pragma once

#include "editor/panels/workbench.h"

namespace khamsin {

class FileFlows;
class ParameterForm;
class Viewport;

/// The View panel and the commands of the View menu.
class ViewControls : public QObject {
    Q_OBJECT

public:
    ViewControls(const Workbench& bench, Viewport& viewport, FileFlows& files);

    /// For the window to put in a dock.
    QWidget* makePanel();
    /// Returns those of its actions that belong on the toolbar.
    QList<QAction*> addCommands(QMenu* menu);

private:
    const Workbench& bench_;
    Viewport& viewport_;
    FileFlows& files_;
    ParameterForm* form_ = nullptr;
};

} // namespace khamsin
