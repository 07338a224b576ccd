#pragma once

#include "editor/document/document.h"
#include "editor/panels/workbench.h"

#include <QMainWindow>

namespace khamsin {

class ExportFlow;
class FileFlows;
class ImportFlow;
class ParameterForm;
class ToolPanel;
class ViewControls;
class Viewport;

/// Ties the document to the viewport, the panels and the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens the project, or with none plays the first preset. Throws Error where it cannot draw.
    explicit MainWindow(const QString& project = {});
    ~MainWindow() override;

    Document& document() { return document_; }
    Viewport& viewport() { return *viewport_; }
    /// Of any work that a crash has left unsaved.
    void offerRecovery();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addPanels();
    void addFileMenu();
    void addEditMenu();
    void addToolsMenu();
    void addSandMenu();
    void addViewMenu();
    bool isBusy() const;
    void showState();

    Document document_;
    Workbench bench_{*this, document_};
    Viewport* viewport_;
    FileFlows* files_;
    ImportFlow* imports_;
    ExportFlow* exports_;
    QToolBar* toolBar_;
    ToolPanel* tools_ = nullptr;
    ParameterForm* playback_ = nullptr;
    ViewControls* view_ = nullptr;
    bool closing_ = false; // Once the document is idle.
    bool leaving_ = false; // The user has settled what happens to the changes.
};

} // namespace khamsin
