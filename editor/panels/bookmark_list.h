#pragma once

#include "editor/viewport/saved_view.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace khamsin {

class Viewport;

/// The camera's bookmarks: to go to, add, rename and remove.
class BookmarkList : public QWidget {
    Q_OBJECT

public:
    explicit BookmarkList(Viewport& viewport);

    const std::vector<Bookmark>& bookmarks() const { return bookmarks_; }
    /// Without emitting edited().
    void setBookmarks(std::vector<Bookmark> bookmarks);
    /// For the camera as it is.
    void add();
    void goTo(int index);

Q_SIGNALS:
    void edited();

private:
    bool isTaken(const QString& name) const;
    void rename(int index, const QString& name);
    void showChoice();

    Viewport& viewport_;
    QListWidget* list_;
    QPushButton* update_;
    QPushButton* remove_;
    std::vector<Bookmark> bookmarks_;
};

} // namespace khamsin
