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

    std::vector<Preset> all_ = allPresets();
    QComboBox* presets_;
    QLabel* picture_;
    QLabel* help_;
    ParameterForm* form_;
    QLabel* extent_;
    QCheckBox* grown_;
    QWidget* mapOptions_;
    bool mapChosen_ = false;
};

} // namespace khamsin
