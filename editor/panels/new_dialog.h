#pragma once

#include "core/operations/presets.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace khamsin {

class ParameterForm;

/// Asks for a preset and the size of the map.
class NewDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewDialog(QWidget* parent);

    const Preset& preset() const;
    NewDesertOptions options() const;
    bool grown() const;

private:
    QComboBox* makeEngineSizes();
    void showPreset();
    void showExtent();

    QComboBox* presets_;
    QLabel* help_;
    ParameterForm* form_;
    QLabel* extent_;
    QCheckBox* grown_;
    bool mapChosen_ = false;
};

} // namespace khamsin
