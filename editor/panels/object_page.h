#pragma once

#include "editor/panels/hand_page.h"
#include "editor/tools/object_tool.h"

class QListWidget;
class QPushButton;

namespace khamsin {

class ParameterForm;

/// The list of objects, and the values of the chosen one, which are also those of the next that is placed.
class ObjectPage : public HandPage {
    Q_OBJECT

public:
    ObjectPage(Document& document, Viewport& view);

    MouseTool* mouseTool() const override { return mouseTool_.get(); }
    Edit edit() const override { return {"object", {}}; }
    void takeUp(const Edit& /*choice*/) override { choose(0); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeButtons();
    const Prop* chosen() const;
    void choose(int id);
    void edited(const QString& key, const QVariant& value);
    void showList();
    void showChosen();

    Document& document_;
    ObjectSession session_;
    int id_ = 0;
    ParameterValues shown_; // Of the chosen one.
    std::unique_ptr<ObjectTool> mouseTool_;
    QListWidget* list_;
    ParameterForm* form_;
    ParameterForm* launch_;
    std::vector<QPushButton*> whileChosen_;
};

} // namespace khamsin
