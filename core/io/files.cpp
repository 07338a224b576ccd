#include "core/io/files.h"

#include "core/support/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace khamsin {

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
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly))
        write(file);
    // Qt 6.4's commit() does not notice when the last buffer fails to go out.
    if (file.error() != QFile::NoError || !file.flush() || !file.commit())
        throw writeError(shownAs.isEmpty() ? path : shownAs, file.errorString());
}

} // namespace khamsin
