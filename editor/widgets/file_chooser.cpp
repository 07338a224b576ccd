#include "editor/widgets/file_chooser.h"

namespace khamsin {

void FileChooser::ask(QFileDialog* dialog, const Chosen& chosen) {
    QObject::connect(dialog, &QFileDialog::fileSelected, window_, [this, chosen](const QString& path) {
        startBeside(path);
        chosen(path);
    });
    // Qt's own dialog syncs its settings to the disk as it is destroyed, which would wait behind the file just chosen.
    if (QFileDialog* earlier = std::exchange(last_, dialog))
        earlier->deleteLater();
    dialog->open();
}

void FileChooser::askToOpen(const QString& title, const QString& kind, const QStringList& suffixes,
                            const Chosen& chosen) {
    auto* dialog = new QFileDialog(window_, title, folder_, QString("%1 (*.%2)").arg(kind, suffixes.join(" *.")));
    dialog->setFileMode(QFileDialog::ExistingFile);
    ask(dialog, chosen);
}

void FileChooser::askToSave(const QString& title, const QString& kind, const QString& suffix,
                            const QString& suggestedName, const Chosen& chosen) {
    auto* dialog = new QFileDialog(window_, title, folder_, QString("%1 (*.%2)").arg(kind, suffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggestedName + '.' + suffix);
    ask(dialog, [=, this](const QString& path) {
        const QFileInfo file(path);
        if (file.suffix().toLower() == suffix) {
            chosen(path);
        } else if (!QFileInfo::exists(path + '.' + suffix)) {
            chosen(path + '.' + suffix); // The dialog takes the end of "level 1.2" for an extension.
        } else {
            // Asked again with the whole name, so that replacing that file is confirmed.
            askToSave(title, kind, suffix, file.fileName(), chosen);
        }
    });
}

void FileChooser::askForFolder(const QString& title, const Chosen& chosen) {
    auto* dialog = new QFileDialog(window_, title, folder_);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    ask(dialog, chosen);
}

} // namespace khamsin
