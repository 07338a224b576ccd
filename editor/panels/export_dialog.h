#pragma once

#include "core/io/export/target.h"
#include "editor/viewport/snapshot.h"

#include <QDialog>

class QLabel;

namespace khamsin {

class ParameterForm;

/// Asks what to export, and shows a picture of it with the numbers that an importer will ask for.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts from `last`, whose path gives the format.
    ExportDialog(SnapshotPointer snapshot, const ExportTarget& last, QWidget* parent);

    /// Its path is only a name, with the format's extension.
    ExportTarget target() const;

private:
    void showTarget();

    SnapshotPointer snapshot_;
    Desert standIn_;
    ParameterForm* form_;
    QLabel* picture_;
    QLabel* numbers_;
    QPushButton* go_;
};

} // namespace khamsin
