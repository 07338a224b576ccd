#pragma once

#include "editor/document/document.h"
#include "editor/panels/workbench.h"

#include <QMainWindow>

namespace khamsin {

class ExportFlow;
class FileFlows;
class ImportFlow;
class ParameterForm;
class PresetFlows;
class StartScreen;
class ToolPanel;
class ViewPanel;
class Viewport;
class WindowLayout;

/// Ties the document to the viewport, the panels and the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens the project, or with none plays the first preset. Throws Error where it cannot draw.
    explicit MainWindow(const QString& project = {});
    ~MainWindow() override;

    Document& document() { return document_; }
    Viewport& viewport() { return *viewport_; }
    /// Under the view, until the user chooses something.
    void showStartScreen();
    /// Of any work that a crash has left unsaved.
    void offerRecovery();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void feedViewport();
    void addPanels();
    void addCentre();
    void addToolsMenu();
    void addViewMenu();
    void addWindowAndHelpMenus();
    bool isBusy() const;
    void showState();

    Document document_;
    Workbench bench_{*this, document_};
    Viewport* viewport_;
    FileFlows* files_;
    ImportFlow* imports_;
    ExportFlow* exports_;
    PresetFlows* presets_;
    WindowLayout* layout_;
    QToolBar* toolBar_;
    StartScreen* start_ = nullptr;
    ToolPanel* tools_ = nullptr;
    ParameterForm* playback_ = nullptr;
    ViewPanel* view_ = nullptr;
    bool closing_ = false; // Once the document is idle.
    bool leaving_ = false; // The user has settled what happens to the changes.
};

} // namespace khamsin
