#pragma once

#include "editor/widgets/file_chooser.h"

namespace khamsin {

class Autosave;
class Document;

/// The dialogs behind the File menu. None blocks: each goes on when the user has answered.
class FileFlows : public QObject {
    Q_OBJECT

public:
    FileFlows(Document& document, QWidget* window);

    FileChooser& chooser() { return chooser_; }

    void create();
    void open();
    void save(const std::function<void()>& afterwards = {});
    void saveAs(const std::function<void()>& afterwards = {});
    void open(const QString& path);
    /// Lists the projects that were last used.
    void fillWithRecent(QMenu* menu);
    /// Offers any work that a crash has left unsaved.
    void offerRecovery();
    QString projectName() const;

    /// Calls `proceed` once the document is saved, or the user has chosen to drop its changes.
    void whenSafeToLeave(const std::function<void()>& proceed);

private:
    void noteUse(const QString& path);

    Document& document_;
    QWidget* window_;
    FileChooser chooser_;
    Autosave* autosave_;
    std::pair<QString, QString> used_; // The project last opened or saved, and its time and size then.
};

} // namespace khamsin
