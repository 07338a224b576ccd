#pragma once

#include "editor/viewport/view_settings.h"

#include <QThreadPool>
#include <QWidget>

class QLabel;

namespace khamsin {

class BookmarkList;
class Document;
class ParameterForm;
class Viewport;

/// The view's settings and bookmarks. It keeps them and the camera in the document, and takes up a project's own.
class ViewPanel : public QWidget {
    Q_OBJECT

public:
    ViewPanel(Document& document, Viewport& viewport);

    const ViewSettings& settings() const { return settings_; }
    void edit(const QString& key, const QVariant& value);
    BookmarkList& bookmarks() const { return *bookmarks_; }

Q_SIGNALS:
    void settingsChanged();

private:
    void showSettings(const ViewSettings& settings);
    void loadReference();
    void report(const QString& problem);
    void restore();
    void remember(bool worthSaving);

    Document& document_;
    Viewport& viewport_;
    ViewSettings settings_;
    QLabel* problems_;
    ParameterForm* form_;
    BookmarkList* bookmarks_;
    QThreadPool reader_;
};

} // namespace khamsin
