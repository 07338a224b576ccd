#include "editor/document/autosave.h"

#include "core/io/project_file.h"
#include "core/support/files.h"
#include "editor/document/document.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace khamsin {
namespace {

using namespace std::chrono_literals;

QDir recoveryFolder() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    folder.mkpath(".");
    return folder;
}

/// The file that names the project which `copy` is of.
QString originOf(const QString& copy) {
    return copy + ".origin";
}

void removeCopy(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(originOf(copy));
}

} // namespace

std::optional<Recovery> Recovery::find() {
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({QString("*.") + projectSuffix}, QDir::Files, QDir::Time)) {
        const auto lock = std::make_shared<QLockFile>(file.filePath() + ".lock");
        lock->setStaleLockTime(0);
        if (!lock->tryLock())
            continue;
        QFile origin(originOf(file.filePath()));
        return Recovery{file.filePath(),
                        origin.open(QIODevice::ReadOnly) ? QString::fromUtf8(origin.readAll()) : QString(),
                        file.lastModified(), lock};
    }
    return std::nullopt;
}

void Recovery::discard() const {
    removeCopy(copy);
}

Autosave::Autosave(Document& document, QObject* parent)
    : QObject(parent), document_(document),
      copy_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + '.' + projectSuffix)),
      lock_(copy_ + ".lock"), timer_(this) {
    lock_.setStaleLockTime(0);
    timer_.setInterval(1min);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::save);
    const auto noteChange = [this] {
        if (!document_.isModified())
            drop();
        else if (!timer_.isActive())
            timer_.start();
    };
    connect(&document, &Document::stateChanged, this, noteChange);
    connect(&document, &Document::snapshotChanged, this, noteChange);
}

Autosave::~Autosave() {
    drop();
}

void Autosave::save() {
    if (saving_) {
        timer_.start();
        return;
    }
    saving_ = kept_ = true;
    if (!lock_.isLocked())
        lock_.tryLock();
    const QString original = document_.path().isEmpty() ? QString() : QFileInfo(document_.path()).absoluteFilePath();
    const auto write = [this, original, drops = drops_.load()](const Desert& desert) {
        if (drops == drops_) {
            writeAtomically(originOf(copy_), [&](QIODevice& file) { file.write(original.toUtf8()); });
            saveProject(desert, copy_);
        }
        return [this] { saving_ = false; };
    };
    document_.withCopy(thread_, write, [this](const QString& message) {
        saving_ = false;
        Q_EMIT document_.noted(tr("Autosave failed. %1").arg(message));
        if (document_.isModified())
            timer_.start();
    });
}

void Autosave::drop() {
    timer_.stop();
    if (!std::exchange(kept_, false))
        return;
    ++drops_;
    thread_.start([this] {
        removeCopy(copy_);
        return Reply();
    });
}

void Autosave::recover(const Recovery& recovery) {
    document_.recover(recovery.copy, recovery.original, [this, recovery] {
        kept_ = true;
        if (!lock_.isLocked())
            lock_.tryLock();
        thread_.start([this, recovery] {
            QFile::rename(originOf(recovery.copy), originOf(copy_));
            QFile::rename(recovery.copy, copy_);
            return Reply();
        });
    });
}

} // namespace khamsin
