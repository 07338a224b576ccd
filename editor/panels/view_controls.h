#pragma once

#include "editor/panels/workbench.h"
#include "editor/viewport/view_settings.h"

#include <QThreadPool>

class QLabel;

namespace khamsin {

class BookmarkList;
class FileFlows;
class ParameterForm;
class Viewport;

/// The View panel and the commands of the View menu. It keeps the view in the document, and takes up a project's own.
class ViewControls : public QObject {
    Q_OBJECT

public:
    ViewControls(const Workbench& bench, Viewport& viewport, FileFlows& files);

    /// For the window to put in a dock.
    QWidget* makePanel();
    /// Returns those of its actions that belong on the toolbar.
    QList<QAction*> addCommands(QMenu* menu);

private:
    void addStreamlinesCommand(QMenu* menu);
    void addAnalysisMenu(QMenu* menu);
    void addBookmarkMenu(QMenu* menu);
    void addWalkCommand(QMenu* menu);
    void addGuideCommands(QMenu* menu);
    void addPictureCommands(QMenu* menu);
    /// Under the mouse, or else in the middle of the view.
    std::optional<Point> pointedAt() const;

    void edit(const QString& key, const QVariant& value);
    void show(const ViewSettings& settings);
    void loadReference();
    void report(const QString& problem);
    void restore();
    void remember(bool worthSaving);

    const Workbench& bench_;
    Viewport& viewport_;
    FileFlows& files_;
    ViewSettings settings_;
    ParameterForm* form_ = nullptr;
    BookmarkList* bookmarks_ = nullptr;
    QLabel* problems_ = nullptr;
    QAction* streamlines_ = nullptr;
    StreamlineMode lastStreamlines_ = StreamlineMode::Animated;
    QThreadPool reader_;
};

} // namespace khamsin
