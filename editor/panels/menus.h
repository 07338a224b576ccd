#pragma once

#include "editor/panels/workbench.h"

namespace khamsin {

class ExportFlow;
class FileFlows;
class ImportFlow;
class ParameterForm;
class PresetFlows;
class StartScreen;

/// The File, Edit and Simulation menus, and their buttons on the toolbar.
class Menus : public QObject {
    Q_OBJECT

public:
    struct Flows {
        FileFlows& files;
        PresetFlows& presets;
        ImportFlow& imports;
        ExportFlow& exports;
        StartScreen& start;
    };

    Menus(const Workbench& bench, QToolBar& toolBar);

    void addFileMenu(const Flows& flows);
    void addEditMenu();
    void addSimulationMenu(const ParameterForm& playback);

private:
    const Workbench& bench_;
    Document& document_;
    QToolBar& toolBar_;
};

} // namespace khamsin
