#pragma once

#include "editor/panels/hand_page.h"
#include "editor/tools/path_tool.h"

class QLabel;
class QListWidget;
class QPushButton;

namespace khamsin {

class ParameterForm;

/// The list of paths, and the values of the chosen one or of the one that is about to be drawn.
class PathPage : public HandPage {
    Q_OBJECT

public:
    PathPage(Document& document, ToolSession& tools, Viewport& view);

    MouseTool* mouseTool() const override { return mouseTool_.get(); }
    Edit edit() const override;
    /// Starts a new path of that kind.
    void takeUp(const Edit& choice) override;

private:
    QLayout* makeButtons();
    Earthwork chosen() const;
    void choose(const QString& name);
    void startNew(EarthworkKind kind);
    void change(const ParameterValues& values);
    void showPaths();

    PathSession session_;
    QString name_;    // Of the chosen path; empty while a new one is begun.
    Earthwork draft_; // The new one, until it has enough points.
    std::unique_ptr<PathTool> mouseTool_;
    QLabel* title_;
    QLabel* readout_;
    QListWidget* list_;
    std::vector<ParameterForm*> forms_; // By kind.
    std::vector<QPushButton*> whileChosen_;
};

} // namespace khamsin
