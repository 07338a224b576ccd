#pragma once

#include "editor/flows/export_preview.h"
#include "editor/widgets/latest_job.h"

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
    /// The picture and the numbers do not yet follow the options.
    bool isPreviewing() const { return previewer_.isBusy(); }

private:
    void showTarget();
    LatestJob<ExportPreview>::Job makeJob() const;
    void receive(ExportPreview preview);

    SnapshotPointer snapshot_;
    ExportPreview preview_;
    LatestJob<ExportPreview> previewer_{[this] { return makeJob(); }, std::bind_front(&ExportDialog::receive, this)};
    ParameterForm* form_;
    QLabel* picture_;
    QLabel* numbers_;
    QPushButton* go_;
};

} // namespace khamsin
