#pragma once

#include <QMainWindow>

#include <functional>

namespace khamsin {

class Document;

/// What a part of the editor uses to put its commands and panels in the window.
class Workbench {
public:
    Workbench(QMainWindow& window, Document& document) : window_(window), document_(document) {}

    QMainWindow& window() const { return window_; }
    Document& document() const { return document_; }

    /// `name` is the action's object name, and that of its icon.
    QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                        const std::function<void()>& act) const;
    /// An action that has to wait while the document is busy.
    QAction* whenIdle(QAction* action) const;
    /// The Window menu lists it, and the layout is remembered by `name`.
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel,
                          Qt::DockWidgetArea area = Qt::RightDockWidgetArea) const;

private:
    QMainWindow& window_;
    Document& document_;
};

} // namespace khamsin
