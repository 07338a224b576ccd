#pragma once

#include "editor/panels/tool_page.h"

#include <QHash>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace khamsin {

/// The page of the tool that is in hand, above Apply, Repeat, Reset and Accept.
class ToolPanel : public QWidget {
    Q_OBJECT

public:
    ToolPanel(Document& document, Viewport& view, QWidget* parent = nullptr);
    ~ToolPanel() override;

    ToolSession& session() { return session_; }
    /// The tool and its values; an empty key when there is none.
    Edit inHand() const { return inHand_ != nullptr ? inHand_->edit() : Edit(); }
    /// Takes up a tool, with some of its values set. Any preview of another is accepted.
    void pick(const Edit& choice);
    void resizeBrush(double factor);

Q_SIGNALS:
    /// What inHand() returns.
    void changed();

private:
    QWidget* makeButtons();
    /// Null for no tool.
    HandPage* pageFor(const QString& tool);
    void suitMap();
    void showState();

    Document& document_;
    Viewport& view_;
    ToolSession session_;
    QStackedWidget* stack_;
    QHash<QString, HandPage*> pages_; // Made when first picked.
    HandPage* inHand_ = nullptr;
    ToolPage* page_ = nullptr; // The same, if it is that of a brush or of a tool with a preview.
    MapGeometry map_;
    bool masked_ = false;
    bool frozen_ = false;
    QLabel* report_;
    QLabel* hint_;
    QWidget* buttons_ = nullptr;
    std::vector<QPushButton*> whilePreviewing_;
};

} // namespace khamsin
