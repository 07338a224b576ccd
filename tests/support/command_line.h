#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace khamsin::test {

/// Runs the program that KHAMSIN_PROGRAM names in a new folder, which is also its home for settings and data.
class CommandLine {
public:
    struct Result {
        int status; ///< −1 if it crashed or hung.
        QByteArray output;
        QString problems;
    };

    QString path(const QString& name = {}) const { return folder_.filePath(name); }

    /// `setUp` is what env takes before a program: variables, and any program to run it under. By default it has no
    /// display, and a locale with a decimal comma.
    void start(QProcess& process, const QString& words, const QStringList& setUp = headless()) const;
    Result run(const QString& words, const QStringList& setUp = headless()) const;
    /// Prints the problems if it fails.
    bool succeeds(const QString& words) const;
    /// Runs the name of the current row of test data, which must fail with its `status` and name its `cause`, and leave
    /// every file as it was.
    void checkMistake() const;
    static void addMistakeColumns();

protected:
    /// Moves to another new folder.
    void startAfresh() { folder_ = QTemporaryDir(); }

private:
    static QStringList headless() { return {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "LC_NUMERIC=de_DE.UTF-8"}; }

    QTemporaryDir folder_;
};

} // namespace khamsin::test
