#include "editor/panels/parameter_form.h"

#include "editor/panels/parameter_editor.h"
#include "editor/panels/theme.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace khamsin {

ParameterForm::ParameterForm(const std::vector<Parameter>& parameters, const std::vector<Choice>& groups,
                             QWidget* parent)
    : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(5);
    auto current = groups.end();
    for (const Parameter& parameter : parameters) {
        const auto group = std::ranges::find(groups, parameter.key.section('.', 0, 0), &Choice::key);
        if (std::exchange(current, group) != group && group != groups.end()) {
            QLabel* heading = makeHeading(group->label);
            heading->setContentsMargins(0, editors_.empty() ? 0 : 6, 0, 0);
            column->addWidget(heading);
        }
        auto* editor = new ParameterEditor(parameter);
        connect(editor, &ParameterEditor::edited, this, [this, key = parameter.key](const QVariant& value) {
            hideUnused();
            Q_EMIT edited(key, value);
        });
        connect(editor, &ParameterEditor::finished, this, &ParameterForm::finished);
        column->addWidget(editor);
        editors_.push_back(editor);
    }
    column->addStretch();
    hideUnused();
}

void ParameterForm::hideUnused() {
    for (const ParameterEditor* choice : editors_)
        for (ParameterEditor* editor : editors_)
            if (editor->parameter().neededKey == choice->objectName() && !choice->parameter().choices.empty())
                editor->setVisible(editor->parameter().neededValues.contains(choice->value().toString()));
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

QWidget* scrolling(QWidget* content) {
    content->setContentsMargins(10, 8, 6, 8);
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(content->minimumSizeHint().width() + 16);
    return area;
}

} // namespace khamsin
