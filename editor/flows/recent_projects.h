#pragma once

#include <QTimer>

class QWidget;

namespace khamsin {

class Document;

/// Remembers the projects that the document opens and saves, each with a picture of the view.
class RecentProjects : public QObject {
    Q_OBJECT

public:
    RecentProjects(Document& document, QWidget& view, QObject* parent);

    /// Newest first.
    static QStringList paths();
    /// It may not exist.
    static QString pictureOf(const QString& path);

private:
    static void note(const QString& path);

    QTimer drawn_; // Runs while a desert that has just been opened is on its way to the screen.
};

} // namespace khamsin
