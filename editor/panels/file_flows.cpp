#include "editor/panels/file_flows.h"

#include "core/io/export/heightmap.h"
#include "core/io/project_file.h"
#include "core/operations/readable_layers.h"
#include "core/support/unknown_name.h"
#include "editor/document/document.h"
#include "editor/panels/new_dialog.h"
#include "editor/panels/parameter_form.h"

#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace khamsin {
namespace {

void askForChoices(QWidget* window, const QString& title, const std::vector<Parameter>& parameters,
                   const ParameterValues& values, const std::function<void(const ParameterValues&)>& chosen) {
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(340);
    auto* form = new ParameterForm(parameters);
    form->setValues(values);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(FileFlows::tr("Choose File…"));
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(form);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, window, [=] { chosen(form->values()); });
    openOnce(dialog);
}

} // namespace

FileFlows::FileFlows(Document& document, QWidget* window) : QObject(window), document_(document), window_(window), chooser_(window) {
    connect(&document, &Document::exported, this, &FileFlows::showExported);
    connect(&document, &Document::failed, this, [this](const QString& message) {
        openOnce(plainMessage(QMessageBox::Warning, message, QMessageBox::Ok, window_));
    });
}

QString FileFlows::projectName() const {
    return document_.path().isEmpty() ? tr("desert") : QFileInfo(document_.path()).completeBaseName();
}

void FileFlows::whenSafeToLeave(const std::function<void()>& proceed) {
    if (!document_.isModified()) {
        proceed();
        return;
    }
    QMessageBox* box = plainMessage(QMessageBox::Question, tr("Save the changes to this desert?"),
                                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QMessageBox::finished, this, [this, proceed](int answer) {
        if (answer == QMessageBox::Save)
            save(proceed);
        else if (answer == QMessageBox::Discard)
            proceed();
    });
    openOnce(box);
}

void FileFlows::create() {
    whenSafeToLeave([this] {
        auto* dialog = new NewDialog(window_);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { document_.create(dialog->preset(), dialog->options(), dialog->grown()); });
        openOnce(dialog);
    });
}

void FileFlows::open() {
    whenSafeToLeave([this] {
        chooser_.askToOpen(tr("Open"), tr("Khamsin projects"), {projectSuffix},
                   [this](const QString& path) { document_.open(path); });
    });
}

void FileFlows::save(const std::function<void()>& afterwards) {
    if (document_.path().isEmpty())
        saveAs(afterwards);
    else
        document_.save(document_.path(), afterwards);
}

void FileFlows::saveAs(const std::function<void()>& afterwards) {
    chooser_.askToSave(tr("Save As"), tr("Khamsin projects"), projectSuffix, projectName(),
               [this, afterwards](const QString& path) { document_.save(path, afterwards); });
}

void FileFlows::exportLayer() {
    const std::vector<Parameter> parameters{
        choiceAmong("layer", tr("Layer"), tr("Height is the bedrock with the sand on it."), readableLayers()),
        choiceAmong("format", tr("Format"), tr("Most engines take 16-bit PNG. Only floats keep heights exactly."),
                    heightmapFormats())};
    askForChoices(window_, tr("Export"), parameters, exportChoices_, [this](const ParameterValues& choices) {
        exportChoices_ = choices;
        const QString layer = choices["layer"].toString();
        const HeightmapFormat& format = findByKey(heightmapFormats(), choices["format"].toString(), {});
        chooser_.askToSave(tr("Export"), format.label, format.key, projectName() + '-' + layer,
                   [this, layer](const QString& path) { document_.exportLayer(layer, path); });
    });
}

void FileFlows::showExported(const QString& path, const QString& details) {
    openOnce(plainMessage(QMessageBox::Information,
                          tr("Exported %1").arg(QDir::toNativeSeparators(path)) + "\n\n" + details, QMessageBox::Ok,
                          window_));
}

} // namespace khamsin
