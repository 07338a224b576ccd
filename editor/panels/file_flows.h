#pragma once

#include "editor/panels/dialogs.h"

namespace khamsin {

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
    void exportLayer();

    /// Calls `proceed` once the document is saved, or the user has chosen to drop its changes.
    void whenSafeToLeave(const std::function<void()>& proceed);

private:
    void showExported(const QString& path, const QString& details);
    QString projectName() const;

    Document& document_;
    QWidget* window_;
    FileChooser chooser_;
    QVariantMap exportChoices_;
};

} // namespace khamsin
