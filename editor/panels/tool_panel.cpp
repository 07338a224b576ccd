#include "editor/panels/tool_panel.h"

#include "editor/panels/parameter_form.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace khamsin {

ToolPanel::ToolPanel(Document& document, QWidget* parent)
    : QWidget(parent), session_(document), pages_(new QTabWidget) {
    pages_->setDocumentMode(true);
    for (const Tool& tool : tools())
        addPage(tool);
    connect(pages_, &QTabWidget::currentChanged, &session_, &ToolSession::accept);

    auto* buttons = new QGridLayout;
    buttons->setContentsMargins(10, 0, 10, 8);
    const auto addButton = [&](const char* name, const QString& text, const QString& help,
                               const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
        return button;
    };
    addButton("applyTool", tr("Apply"), tr("Preview these values on the desert as it was before this tool."),
              [this] { session_.apply(currentEdit()); });
    const std::vector<QPushButton*> whilePreviewing{
        addButton("repeatTool", tr("Repeat"), tr("Run the tool again, on the result."),
                  [this] { session_.repeat(currentEdit()); }),
        addButton("resetTool", tr("Reset"), tr("Drop the preview."), [this] { session_.reset(); }),
        addButton("acceptTool", tr("Accept"), tr("Keep the preview, as one undo step."),
                  [this] { session_.accept(); })};

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(pages_);
    auto* hint = new QLabel;
    hint->setWordWrap(true);
    hint->setContentsMargins(10, 0, 10, 0);
    column->addWidget(hint);
    column->addLayout(buttons);
    connect(&document, &Document::stateChanged, this, [this, &document, hint, whilePreviewing] {
        setEnabled(document.activity().isEmpty());
        hint->setText(session_.isPreviewing() ? tr("This is a preview. Accept keeps it, and Reset drops it.")
                                              : tr("Change a value, or press Apply, to see a preview."));
        hint->setForegroundRole(session_.isPreviewing() ? QPalette::Link : QPalette::PlaceholderText);
        for (QPushButton* button : whilePreviewing)
            button->setEnabled(session_.isPreviewing());
    });
}

void ToolPanel::addPage(const Tool& tool) {
    auto* help = new QLabel(tool.help);
    help->setWordWrap(true);
    help->setForegroundRole(QPalette::PlaceholderText);
    auto* form = new ParameterForm(tool.parameters);
    static_cast<QBoxLayout*>(form->layout())->insertWidget(0, help);
    connect(form, &ParameterForm::edited, this, [this, form, &tool] { session_.apply({tool.key, form->values()}); });
    forms_.push_back(form);
    pages_->addTab(scrolling(form), tool.label);
}

Edit ToolPanel::currentEdit() const {
    return {tools()[pages_->currentIndex()].key, forms_[pages_->currentIndex()]->values()};
}

} // namespace khamsin
