#pragma once

#include "editor/document/comparison.h"
#include "editor/document/timeline.h"
#include "editor/panels/workbench.h"

class QLabel;
class QListWidget;

namespace khamsin {

/// The snapshots in a row, each with its picture, and the commands that take, compare and return to them. It puts
/// itself in a dock, which opens when there is a snapshot to show.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    /// `view` is what the pictures are taken of.
    TimelinePanel(const Workbench& bench, QWidget& view, QMenu* menu);

private:
    void addCommands(const Workbench& bench, QMenu* menu);
    QWidget* makeWipe();
    /// Oldest first.
    Milestones selected() const;
    void take();
    void compare();
    void showMilestones();
    void showState();

    Document& document_;
    QWidget& view_;
    Timeline timeline_;
    Comparison comparison_;
    QListWidget* list_;
    QWidget* wipe_ = nullptr;
    QLabel* west_;
    QLabel* east_;
    QLabel* difference_;
    QAction* take_ = nullptr;
    QAction* goBack_ = nullptr;
    QAction* compare_ = nullptr;
    QAction* delete_ = nullptr;
};

} // namespace khamsin
