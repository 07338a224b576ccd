#pragma once

#include <QDir>
#include <QTemporaryDir>

#include <functional>

namespace khamsin {

/// Files that go into a folder only once all of them have been written. Everything throws Error.
class StagedFolder {
public:
    /// Makes the folder if it is missing, and takes that back if nothing is committed.
    explicit StagedFolder(const QString& path);
    ~StagedFolder();

    /// From any thread.
    void write(const QString& name, const std::function<void(QIODevice&)>& contents) const;
    /// Of the files so far, in order.
    QStringList names() const;
    /// Replaces the folder's files of the same names.
    void commit();

private:
    bool isNew_;
    QDir folder_;
    QTemporaryDir stage_;
};

} // namespace khamsin
