#pragma once

#include "editor/document/tool_session.h"

#include <QWidget>

class QTabWidget;

namespace khamsin {

class ParameterForm;

/// A page for each tool, where any change is previewed at once, above Apply, Repeat, Reset and Accept.
class ToolPanel : public QWidget {
    Q_OBJECT

public:
    explicit ToolPanel(Document& document, QWidget* parent = nullptr);

private:
    void addPage(const Tool& tool);
    Edit currentEdit() const;

    ToolSession session_;
    QTabWidget* pages_;
    std::vector<ParameterForm*> forms_;
};

} // namespace khamsin
