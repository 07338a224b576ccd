#pragma once

#include "core/settings/parameter.h"

#include <QWidget>

#include <span>

namespace khamsin {

class Fold;
class ParameterEditor;

/// An editor for each of some parameters. It hides those that the choice in another leaves unused, and keeps
/// the folded ones of each group under "More".
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    /// A heading goes above the first parameter whose key starts with the key of one of the `groups`.
    explicit ParameterForm(const std::vector<Parameter>& parameters, const std::vector<Choice>& groups = {},
                           QWidget* parent = nullptr);

    ParameterValues values() const;
    /// Shows those that it has, without emitting edited().
    void setValues(const ParameterValues& values);

Q_SIGNALS:
    void edited(const QString& key, const QVariant& value);
    void finished();

private:
    void addGroup(std::span<const Parameter> parameters);
    ParameterEditor* makeEditor(const Parameter& parameter);
    void hideUnused();

    std::vector<ParameterEditor*> editors_;
    std::vector<Fold*> folds_;
};

} // namespace khamsin
