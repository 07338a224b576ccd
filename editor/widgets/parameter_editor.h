#pragma once

#include "core/settings/parameter.h"

#include <QWidget>

class QAbstractSlider;
class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QGridLayout;
class QLineEdit;
class QToolButton;

namespace khamsin {

class SeriesEditor;

/// The controls of one parameter: a slider or dial with a number box, a list or a line of text; and a reset. Its object
/// name is the parameter's key.
class ParameterEditor : public QWidget {
    Q_OBJECT

public:
    explicit ParameterEditor(Parameter parameter, QWidget* parent = nullptr);

    const Parameter& parameter() const { return parameter_; }
    const QVariant& value() const { return value_; }
    /// Shows a value without emitting edited().
    void setValue(const QVariant& value);
    /// Changes the value as the user would.
    void edit(const QVariant& value);

Q_SIGNALS:
    void edited(const QVariant& value);
    /// A drag, or other run of edits, is over.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addList(QGridLayout& grid);
    void addLine(QGridLayout& grid);
    void addSeries(QGridLayout& grid);
    void addSwitch(QGridLayout& grid);
    void addBrowse(QGridLayout& grid);
    void addNumberBox(QGridLayout& grid);
    void addSlider(QGridLayout& grid);
    void addShuffle(QGridLayout& grid);
    void editOnce(const QVariant& value);

    Parameter parameter_;
    QVariant value_;
    QAbstractSlider* slider_ = nullptr;
    QDoubleSpinBox* box_ = nullptr;
    QComboBox* list_ = nullptr;
    QLineEdit* line_ = nullptr;
    SeriesEditor* series_ = nullptr;
    QCheckBox* switch_ = nullptr;
    QToolButton* reset_;
};

/// Takes up anything that has been typed into an editor in `window` but not yet entered.
void enterTypedNumbers(const QWidget& window);

} // namespace khamsin
