#include "editor/panels/bookmark_list.h"

#include "editor/viewport/viewport.h"
#include "editor/widgets/parts.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace khamsin {

BookmarkList::BookmarkList(Viewport& viewport) : viewport_(viewport), list_(new QListWidget) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(makeHeading(tr("Bookmarks")), 0, 0, 1, 3);
    grid->addWidget(list_, 1, 0, 1, 3);
    list_->setObjectName("bookmarks");
    list_->setAccessibleName(tr("Bookmarks"));
    list_->setToolTip(tr("Click to go there. Double-click to rename."));
    list_->setFixedHeight(5 * fontMetrics().height());
    connect(list_, &QListWidget::currentRowChanged, this, &BookmarkList::showChoice);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(list_, chosen, this, [this](QListWidgetItem* item) { goTo(list_->row(item)); });
    connect(list_, &QListWidget::itemChanged, this,
            [this](QListWidgetItem* item) { rename(list_->row(item), item->text().trimmed()); });

    auto addButton = [&, column = 0](const char* name, const QString& text, const QString& help,
                                     const std::function<void()>& act) mutable {
        QPushButton* button = makeButton(name, text, help, act);
        button->setAccessibleName(help);
        grid->addWidget(button, 2, column++);
        return button;
    };
    addButton("addBookmarkButton", tr("Add"), tr("Add a bookmark for this view"), [this] { add(); });
    update_ = addButton("updateBookmark", tr("Update"), tr("Move the bookmark to this view"), [this] {
        bookmarks_.at(list_->currentRow()).camera = viewport_.camera();
        Q_EMIT edited();
    });
    remove_ = addButton("removeBookmark", tr("Remove"), tr("Remove the bookmark"), [this] {
        bookmarks_.erase(bookmarks_.begin() + list_->currentRow());
        setBookmarks(bookmarks_);
        Q_EMIT edited();
    });
    showChoice();
}

void BookmarkList::setBookmarks(std::vector<Bookmark> bookmarks) {
    bookmarks_ = std::move(bookmarks);
    list_->clear();
    for (const Bookmark& bookmark : bookmarks_) {
        auto* item = new QListWidgetItem(bookmark.key);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        list_->addItem(item);
    }
    showChoice();
}

void BookmarkList::showChoice() {
    list_->setVisible(!bookmarks_.empty());
    update_->setEnabled(list_->currentRow() >= 0);
    remove_->setEnabled(list_->currentRow() >= 0);
}

bool BookmarkList::isTaken(const QString& name) const {
    return std::ranges::count(bookmarks_, name, &Bookmark::key) > 0;
}

void BookmarkList::add() {
    if (!viewport_.shownSnapshot())
        return;
    const auto nameFor = [](std::size_t number) { return tr("View %1").arg(number); };
    std::size_t number = bookmarks_.size() + 1;
    while (isTaken(nameFor(number)))
        ++number;
    bookmarks_.push_back({nameFor(number), viewport_.camera()});
    setBookmarks(bookmarks_);
    list_->setCurrentRow(list_->count() - 1);
    Q_EMIT edited();
}

void BookmarkList::goTo(int index) {
    if (index >= std::ssize(bookmarks_))
        return;
    list_->setCurrentRow(index);
    viewport_.setCamera(bookmarks_[index].camera);
}

void BookmarkList::rename(int index, const QString& name) {
    // The command line finds a bookmark by its name, so each needs its own.
    if (!name.isEmpty() && !isTaken(name)) {
        bookmarks_[index].key = name;
        Q_EMIT edited();
    }
    list_->item(index)->setText(bookmarks_[index].key);
}

} // namespace khamsin
