#include "editor/widgets/parameter_form.h"

#include "editor/widgets/fold.h"
#include "editor/widgets/parameter_editor.h"
#include "editor/widgets/parts.h"

#include <QLabel>
#include <QVBoxLayout>

namespace khamsin {

ParameterForm::ParameterForm(const std::vector<Parameter>& parameters, const std::vector<Choice>& groups,
                             QWidget* parent)
    : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(5);
    const auto groupOf = [&](const Parameter& parameter) {
        return std::ranges::find(groups, parameter.key.section('.', 0, 0), &Choice::key);
    };
    for (auto first = parameters.begin(); first != parameters.end();) {
        const auto group = groupOf(*first);
        const auto end =
            std::find_if(first, parameters.end(), [&](const Parameter& next) { return groupOf(next) != group; });
        if (group != groups.end()) {
            QLabel* heading = makeHeading(group->label);
            heading->setContentsMargins(0, editors_.empty() ? 0 : 4, 0, 0);
            column->addWidget(heading);
        }
        addGroup({first, end});
        first = end;
    }
    column->addStretch();
    hideUnused();
}

void ParameterForm::addGroup(std::span<const Parameter> parameters) {
    Fold* fold = nullptr;
    for (const Parameter& parameter : parameters) {
        if (parameter.folded && fold == nullptr) {
            fold = folds_.emplace_back(new Fold(parameter.key, tr("More"), Fold::Look::Quiet, false));
            auto* column = new QVBoxLayout(&fold->body());
            column->setContentsMargins(0, 0, 0, 0);
            column->setSpacing(layout()->spacing());
        }
        (parameter.folded ? fold->body() : *this).layout()->addWidget(makeEditor(parameter));
    }
    if (fold != nullptr)
        layout()->addWidget(fold);
}

ParameterEditor* ParameterForm::makeEditor(const Parameter& parameter) {
    ParameterEditor* editor = editors_.emplace_back(new ParameterEditor(parameter));
    connect(editor, &ParameterEditor::edited, this, [this, key = parameter.key](const QVariant& value) {
        hideUnused();
        Q_EMIT edited(key, value);
    });
    connect(editor, &ParameterEditor::finished, this, &ParameterForm::finished);
    return editor;
}

void ParameterForm::hideUnused() {
    for (const ParameterEditor* choice : editors_)
        for (ParameterEditor* editor : editors_)
            if (editor->parameter().neededKey == choice->objectName() && !choice->parameter().choices.empty())
                editor->setVisible(editor->parameter().neededValues.contains(choice->value().toString()));
    for (Fold* fold : folds_)
        fold->setVisible(std::ranges::any_of(editors_, [&](const ParameterEditor* editor) {
            return editor->parentWidget() == &fold->body() && editor->isVisibleTo(&fold->body());
        }));
}

ParameterValues ParameterForm::values() const {
    ParameterValues result;
    for (const ParameterEditor* editor : editors_)
        result[editor->objectName()] = editor->value();
    return result;
}

void ParameterForm::setValues(const ParameterValues& values) {
    for (ParameterEditor* editor : editors_)
        editor->setValue(values.value(editor->objectName(), editor->value()));
    hideUnused();
}

} // namespace khamsin
