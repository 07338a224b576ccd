#include "core/support/staged_folder.h"

#include "core/support/files.h"
#include "core/support/text.h"

#include <QDateTime>

#include <filesystem>

namespace khamsin {
namespace {

QString made(const QString& path) {
    if (path.isEmpty())
        throw UsageError(Core::tr("The folder's name is empty."));
    std::error_code error;
    std::filesystem::create_directories(QDir(path).filesystemPath(), error);
    if (error)
        throw writeError(path, QString::fromStdString(error.message()));
    return path;
}

} // namespace

StagedFolder::StagedFolder(const QString& path)
    : isNew_(!QFileInfo::exists(path)), folder_(made(path)), stage_(folder_.filePath(".khamsin-XXXXXX")) {
    if (!stage_.isValid())
        throw writeError(path, stage_.errorString());
    // What a program that was killed has left; a newer one may still be in use.
    for (const QFileInfo& left :
         folder_.entryInfoList({".khamsin-??????"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks))
        if (left.lastModified().secsTo(QDateTime::currentDateTime()) > 3600)
            QDir(left.filePath()).removeRecursively();
}

StagedFolder::~StagedFolder() {
    stage_.remove();
    // This fails once anything has been put in it.
    if (isNew_)
        QDir().rmdir(folder_.path());
}

void StagedFolder::write(const QString& name, const std::function<void(QIODevice&)>& contents) const {
    if (const QFileInfo old(folder_, name); old.exists() && (old.isDir() || !old.isWritable()))
        throw writeError(old.filePath(),
                         old.isDir() ? Core::tr("a folder has that name.") : Core::tr("it is read-only."));
    writeAtomically(stage_.filePath(name), contents, folder_.filePath(name));
}

QStringList StagedFolder::names() const {
    return QDir(stage_.path()).entryList(QDir::Files, QDir::Name);
}

void StagedFolder::commit() {
    for (const QString& name : names()) {
        std::error_code error;
        std::filesystem::rename(QFileInfo(stage_.filePath(name)).filesystemFilePath(),
                                QFileInfo(folder_, name).filesystemFilePath(), error);
        if (error)
            throw writeError(folder_.filePath(name), QString::fromStdString(error.message()));
    }
}

} // namespace khamsin
