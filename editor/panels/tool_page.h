#pragma once

#include "editor/panels/hand_page.h"

namespace khamsin {

class ParameterForm;

/// The values of one tool, and what the mouse does to them. Any change is previewed at once.
class ToolPage : public HandPage {
    Q_OBJECT

public:
    ToolPage(const Tool& tool, Document& document, ToolSession& session, Viewport& view);

    const Tool& tool() const { return tool_; }
    MouseTool* mouseTool() const override { return mouseTool_.get(); }
    /// It acts only along the strokes that are drawn with it.
    bool paints() const { return paints_; }

    Edit edit() const override;
    void takeUp(const Edit& choice) override { setValues(choice.values); }
    /// With no preview.
    void setValues(const ParameterValues& values);
    /// Takes up the tool's suggestions: all of them for a new map, and otherwise those that the user has left alone.
    void suit(const Snapshot& snapshot);

private:
    void edited(const QString& key);

    const Tool& tool_;
    ToolSession& session_;
    bool paints_ = false;
    ParameterValues drawn_; // Lines of points, which only the mouse edits.
    ParameterForm* form_;
    std::unique_ptr<MouseTool> mouseTool_;
    MapGeometry suited_;
    ParameterValues suggested_;
};

} // namespace khamsin
