#pragma once

#include "editor/panels/hand_page.h"
#include "editor/tools/ruler_tool.h"

#include <QPointer>

class QLabel;

namespace khamsin {

class ParameterForm;
class SectionPlot;

/// The ruler's ends and what it measures. While it is in hand, the section lies over the view.
class RulerPage : public HandPage {
    Q_OBJECT

public:
    RulerPage(Document& document, ToolSession& tools, Viewport& view);

    MouseTool* mouseTool() const override { return mouseTool_.get(); }
    Edit edit() const override { return {"ruler", {}}; }
    void takeUp(const Edit& /*choice*/) override { setInHand(true); }
    void setInHand(bool inHand);

private:
    void measure();

    Document& document_;
    ParameterForm* form_;
    QLabel* readout_;
    QPointer<SectionPlot> plot_;
    std::unique_ptr<RulerTool> mouseTool_;
    bool inHand_ = false;
};

} // namespace khamsin
