#include "editor/flows/file_flows.h"

#include "core/io/project_file.h"
#include "editor/document/autosave.h"
#include "editor/document/document.h"
#include "editor/flows/new_dialog.h"
#include "editor/flows/recent_projects.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/parts.h"

#include <QMenu>
#include <QPushButton>

namespace khamsin {
namespace {

QString stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.lastModified().toUTC().toString(Qt::ISODateWithMs) + QString::number(file.size());
}

} // namespace

FileFlows::FileFlows(Document& document, QWidget* window)
    : QObject(window), document_(document), window_(window), chooser_(window), autosave_(new Autosave(document, this)) {
    connect(&document, &Document::used, this, &FileFlows::noteUse);
    connect(&document, &Document::failed, this, [this](const QString& message) {
        // Commands that were already waiting often fail for the same reason.
        for (const QMessageBox* box : window_->findChildren<QMessageBox*>())
            if (box->isVisible() && box->text() == message)
                return;
        openOnce(plainMessage(QMessageBox::Warning, message, QMessageBox::Ok, window_));
    });
}

QString FileFlows::projectName() const {
    //: The name that is suggested for a file.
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
    else if (used_.first != document_.path() || !QFileInfo(used_.first).isFile() ||
             used_.second == stampOf(used_.first))
        document_.save(document_.path(), afterwards);
    else
        confirm(tr("%1 has changed since it was opened or saved here. Replace it?")
                    .arg(QDir::toNativeSeparators(used_.first)),
                window_, [=, this] { document_.save(document_.path(), afterwards); });
}

void FileFlows::saveAs(const std::function<void()>& afterwards) {
    chooser_.askToSave(tr("Save As"), tr("Khamsin projects"), projectSuffix, projectName(),
                       [this, afterwards](const QString& path) { document_.save(path, afterwards); });
}

void FileFlows::open(const QString& path) {
    whenSafeToLeave([this, path] { document_.open(path); });
}

void FileFlows::noteUse(const QString& path) {
    used_ = {path, stampOf(path)};
    chooser_.startBeside(path);
}

void FileFlows::fillWithRecent(QMenu* menu) {
    menu->clear();
    for (const QString& path : RecentProjects::paths())
        menu->addAction(inMenu(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
    menu->setEnabled(!menu->isEmpty() && document_.activity().isEmpty());
}

void FileFlows::offerRecovery() {
    const std::optional<Recovery> recovery = Recovery::find();
    if (!recovery)
        return;
    const QString time = QLocale().toString(recovery->time, QLocale::ShortFormat);
    const QString question =
        recovery->original.isEmpty()
            ? tr("Khamsin stopped with unsaved changes to an untitled desert. Recover them as they were at %1?")
                  .arg(time)
            : tr("Khamsin stopped with unsaved changes to %1. Recover them as they were at %2?")
                  .arg(QDir::toNativeSeparators(recovery->original), time);
    QMessageBox* box = plainMessage(QMessageBox::Question, question,
                                    QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box->button(QMessageBox::Yes)->setText(tr("Recover"));
    box->button(QMessageBox::Cancel)->setText(tr("Ask Next Time"));
    box->setDefaultButton(QMessageBox::Yes);
    connect(box, &QMessageBox::finished, this, [this, found = *recovery](int answer) {
        if (answer == QMessageBox::Yes) {
            autosave_->recover(found);
        } else if (answer == QMessageBox::Discard) {
            found.discard();
            offerRecovery();
        }
    });
    openOnce(box);
}

} // namespace khamsin
