#include "core/support/files.h"

#include "core/support/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <optional>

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
        return !failure && check(QSaveFile::writeData(data, length) == length) ? length : -1;
    }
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
