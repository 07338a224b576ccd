#include "editor/flows/import_dialog.h"

#include "core/support/unknown_name.h"
#include "editor/widgets/parameter_editor.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/parts.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace khamsin {
namespace {

std::vector<Parameter> formParameters() {
    std::vector<Parameter> parameters{choiceAmong(
        "layer", ImportDialog::tr("Layer"), ImportDialog::tr("The layer that the file replaces."), storedLayers())};
    for (const Parameter& parameter : importTable().parameters()) {
        // A number that is not set shows what it came to, and its reset unsets it.
        parameters.push_back(parameter);
        parameters.back().mayBeNone = false;
    }
    return parameters;
}

} // namespace

ImportDialog::ImportDialog(const QString& path, const MapGeometry& map, QWidget* parent)
    : QDialog(parent), request_{.path = path, .map = map}, picture_(new QLabel(tr("Reading…"))),
      form_(new ParameterForm(formParameters())), notes_(makeNote("notes")) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
    picture_->setObjectName("picture");
    picture_->setAccessibleName(tr("Preview, north up"));
    picture_->setFixedSize(ImportPreview::side, ImportPreview::side);
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setAutoFillBackground(true);
    picture_->setBackgroundRole(QPalette::Base);
    form_->setFixedWidth(330);
    QDialogButtonBox* buttons = makeDialogButtons(*this);
    import_ = buttons->button(QDialogButtonBox::Ok);
    import_->setText(tr("Import"));
    import_->setObjectName("accept-import");
    auto* grid = new QGridLayout(this);
    grid->setSpacing(12);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addWidget(picture_, 0, 0, Qt::AlignTop);
    grid->addWidget(form_, 0, 1);
    grid->addWidget(notes_, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);
    import_->setDefault(true);
    form_->findChild<QComboBox*>()->setFocus();

    connect(this, &QDialog::rejected, this, [this] { accepting_ = false; });
    connect(form_, &ParameterForm::edited, this, &ImportDialog::choose);
    showPreview();
    read();
}

void ImportDialog::choose(const QString& key, const QVariant& value) {
    if (key == "layer") {
        request_.layer = findByKey(storedLayers(), value.toString(), {}).layer;
        // A range is in the unit of its layer.
        request_.chosen.remove("lowest");
        request_.chosen.remove("highest");
    } else if (value == noneText) {
        request_.chosen.remove(key);
    } else {
        request_.chosen[key] = value;
    }
    read();
}

void ImportDialog::read() {
    import_->setEnabled(true);
    setCursor(Qt::BusyCursor);
    reader_.request();
}

LatestJob<ImportPreview>::Job ImportDialog::makeJob() const {
    return [request = request_, last = preview_] { return previewImport(request, last); };
}

void ImportDialog::receive(ImportPreview preview) {
    preview_ = std::move(preview);
    if (isReading())
        return;
    unsetCursor();
    showPreview();
    if (std::exchange(accepting_, false))
        accept();
}

void ImportDialog::showPreview() {
    const bool failed = !preview_.problem.isEmpty();
    for (ParameterEditor* editor : form_->findChildren<ParameterEditor*>()) {
        const QString key = editor->objectName();
        editor->setVisible(key == "layer" || preview_.shown.contains(key));
        if (preview_.shown.value(key, noneText) != noneText)
            editor->setValue(preview_.shown[key]);
    }
    if (failed)
        picture_->setText(tr("No preview"));
    else if (!preview_.picture.isNull())
        picture_->setPixmap(QPixmap::fromImage(preview_.picture));
    notes_->setText(failed ? preview_.problem : preview_.notes.join('\n'));
    notes_->setForegroundRole(failed ? QPalette::Link : QPalette::WindowText);
    notes_->setFixedHeight(
        std::max(notes_->heightForWidth(picture_->width() + form_->width()), 5 * notes_->fontMetrics().lineSpacing()));
    import_->setEnabled(!failed);
}

void ImportDialog::keyPressEvent(QKeyEvent* event) {
    // The Enter that ends a typed number asks to see the result, not yet to import it.
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!(enter && isReading() && qobject_cast<QAbstractSpinBox*>(focusWidget()) != nullptr))
        QDialog::keyPressEvent(event);
}

void ImportDialog::accept() {
    enterTypedNumbers(*this);
    accepting_ = isReading();
    if (!isReading() && preview_.import)
        QDialog::accept();
}

} // namespace khamsin
