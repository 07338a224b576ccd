#pragma once

#include <QObject>

namespace khamsin {

class Document;
class FileChooser;

/// From the menu, or a file that is dropped on the window, to an imported layer.
class ImportFlow : public QObject {
    Q_OBJECT

public:
    ImportFlow(Document& document, FileChooser& files, QWidget* window);

    void askForFile();
    void importFile(const QString& path);
    static bool canImport(const QString& path);

private:
    Document& document_;
    FileChooser& files_;
    QWidget* window_;
};

} // namespace khamsin
