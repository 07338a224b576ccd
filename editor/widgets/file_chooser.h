#pragma once

#include <QFileDialog>

#include <functional>

namespace khamsin {

/// Asks for files and folders, starting where the last one was.
class FileChooser {
public:
    using Chosen = std::function<void(const QString& path)>;

    explicit FileChooser(QWidget* window) : window_(window) {}

    /// `kind` names the files that have these suffixes.
    void askToOpen(const QString& title, const QString& kind, const QStringList& suffixes, const Chosen& chosen);
    void askToSave(const QString& title, const QString& kind, const QString& suffix, const QString& suggestedName,
                   const Chosen& chosen);
    void askForFolder(const QString& title, const Chosen& chosen);
    void startBeside(const QString& path) { folder_ = QFileInfo(path).absolutePath(); }

private:
    void ask(QFileDialog* dialog, const Chosen& chosen);

    QWidget* window_;
    QFileDialog* last_ = nullptr;
    QString folder_;
};

} // namespace khamsin
