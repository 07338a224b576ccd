#pragma once

#include "editor/flows/import_preview.h"
#include "editor/widgets/latest_job.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace khamsin {

class ParameterForm;

/// Shows what a file would become, and asks for the layer and the options that matter for it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& path, const MapGeometry& map, QWidget* parent);

    /// The preview does not yet follow the options.
    bool isReading() const { return reader_.isBusy(); }
    /// It has an import once the dialog is accepted.
    const ImportPreview& preview() const { return preview_; }

    /// Waits for the preview, and stays open if that has a problem.
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QString& key, const QVariant& value);
    void read();
    LatestJob<ImportPreview>::Job makeJob() const;
    void receive(ImportPreview preview);
    void showPreview();

    ImportPreview::Request request_;
    ImportPreview preview_;
    LatestJob<ImportPreview> reader_{[this] { return makeJob(); }, std::bind_front(&ImportDialog::receive, this)};
    bool accepting_ = false;
    QLabel* picture_;
    ParameterForm* form_;
    QLabel* notes_;
    QPushButton* import_ = nullptr;
};

} // namespace khamsin
