#include "editor/flows/export_dialog.h"

#include "core/io/export/formats.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/parts.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace khamsin {
namespace {

std::vector<Parameter> formParameters() {
    std::vector<Parameter> parameters = exportTable().parameters();
    std::erase_if(parameters, [](const Parameter& parameter) { return parameter.key == "path"; });
    parameters.insert(std::ranges::find(parameters, "width", &Parameter::key),
                      choiceAmong("format", ExportDialog::tr("Format"),
                                  ExportDialog::tr("Only floats keep heights exactly."), exportFormats())
                          .onlyFor("engine", {"none"}));
    return parameters;
}

} // namespace

ExportDialog::ExportDialog(SnapshotPointer snapshot, const ExportTarget& last, QWidget* parent)
    : QDialog(parent), snapshot_(std::move(snapshot)), form_(new ParameterForm(formParameters())), picture_(new QLabel),
      numbers_(makeNote("numbers")) {
    setWindowTitle(tr("Export"));
    ParameterValues values = exportTable().valuesOf(last);
    values["format"] = last.engine == EngineKind::None ? QFileInfo(last.path).suffix().toLower() : QString();
    if (std::ranges::count(exportFormats(), values["format"].toString(), &ExportFormat::key) == 0)
        values.remove("format");
    form_->setValues(values);
    form_->setFixedWidth(340);
    for (const char* side : {"width", "height"})
        form_->findChild<QWidget*>(side)->findChild<QDoubleSpinBox*>()->setSpecialValueText(tr("Automatic"));
    picture_->setObjectName("preview");
    picture_->setAccessibleName(tr("Preview, north up"));
    picture_->setFixedSize(ExportPreview::side, ExportPreview::side);
    picture_->setAlignment(Qt::AlignCenter);
    numbers_->setMinimumHeight(13 * fontMetrics().lineSpacing());
    QDialogButtonBox* buttons = makeDialogButtons(*this);
    go_ = buttons->button(QDialogButtonBox::Ok);

    auto* row = new QHBoxLayout;
    row->addWidget(form_);
    row->addSpacing(8);
    row->addWidget(picture_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(numbers_, 1);
    column->addWidget(buttons);
    connect(form_, &ParameterForm::edited, this, &ExportDialog::showTarget);
    showTarget();
}

ExportTarget ExportDialog::target() const {
    ParameterValues values = form_->values();
    const QString format = values.take("format").toString();
    for (const Parameter& parameter : exportTable().parameters())
        if (!parameter.neededKey.isEmpty() && !parameter.neededValues.contains(values["engine"].toString()))
            values.remove(parameter.key);
    ExportTarget result = exportTable().with(values);
    result.path = result.layer + '.' + format;
    return result;
}

void ExportDialog::showTarget() {
    const ExportTarget chosen = target();
    const bool file = chosen.engine == EngineKind::None;
    go_->setText(file ? tr("Choose File…") : tr("Choose Folder…"));
    findChild<QWidget*>("triangles")->setVisible(chosen.usesTriangles());
    findChild<QWidget*>("green")->setVisible(chosen.usesGreen());
    go_->setEnabled(true);
    previewer_.request();
}

LatestJob<ExportPreview>::Job ExportDialog::makeJob() const {
    return
        [snapshot = snapshot_, chosen = target(), last = preview_] { return previewExport(*snapshot, chosen, last); };
}

void ExportDialog::receive(ExportPreview preview) {
    preview_ = std::move(preview);
    if (isPreviewing())
        return;
    picture_->setPixmap(QPixmap::fromImage(preview_.picture));
    numbers_->setText(preview_.text);
    go_->setEnabled(!preview_.picture.isNull());
}

} // namespace khamsin
