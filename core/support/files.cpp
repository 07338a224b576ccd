#include "core/support/files.h"

#include "core/support/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <optional>

#ifdef __linux__
#include <fcntl.h>
#endif

namespace khamsin {
namespace {

/// Keeps the first failure. Qt 6.4 takes a short write for a success, forgets an error at the next call, and commits a
/// file whose last buffer has not gone out.
class WatchedFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    bool seek(qint64 position) override { return check(QSaveFile::seek(position)); }

    bool check(bool succeeded) {
        if (!succeeded && !failure)
            failure = error() == OpenError || !isOpen() ? errorString()
                      : errno != 0                      ? qt_error_string(errno)
                                                        : Core::tr("there is no room for all of it.");
        return succeeded;
    }

    std::optional<QString> failure;

protected:
    qint64 writeData(const char* data, qint64 length) override {
        errno = 0;
        if (failure || !check(QSaveFile::writeData(data, length) == length))
            return -1;
        keepTheDiskBusy(length);
        return length;
    }

private:
    /// commit() waits until all of it is on the disk, which would otherwise start only then.
    void keepTheDiskBusy(qint64 written) {
        constexpr qint64 batch = 4 << 20;
        unsent_ += written;
        if (unsent_ < batch)
            return;
        unsent_ = 0;
#ifdef __linux__
        sync_file_range(handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
    }

    qint64 unsent_ = 0;
};

} // namespace

Error readError(const QString& path, const QString& cause) {
    return Error(Core::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

Error writeError(const QString& path, const QString& cause) {
    return Error(Core::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

void openToRead(QFile& file) {
    if (const QFileInfo info(file); info.exists() && !info.isFile())
        throw readError(file.fileName(), Core::tr("it is not an ordinary file."));
    if (!file.open(QIODevice::ReadOnly))
        throw readError(file.fileName(), file.errorString());
}

void writeAtomically(const QString& path, const std::function<void(QFileDevice&)>& write, const QString& shownAs) {
    WatchedFile file(path);
    if (file.check(file.open(QIODevice::WriteOnly)))
        write(file);
    if (file.failure || !file.check(file.flush()) || !file.check(file.commit()))
        throw writeError(shownAs.isEmpty() ? path : shownAs, file.failure.value_or(QString()));
}

} // namespace khamsin
