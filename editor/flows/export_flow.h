#pragma once

#include "editor/document/exporter.h"

#include <QHash>

class QMenu;

namespace khamsin {

class FileFlows;
class Viewport;

/// From the menu to exported files.
class ExportFlow : public QObject {
    Q_OBJECT

public:
    ExportFlow(Document& document, FileFlows& files, const Viewport& viewport, QWidget* window);

    void ask();
    /// All that the project remembers; with none, it asks.
    void repeat();
    /// Lists those, each to be forgotten when it is chosen.
    void fillWithTargets(QMenu* menu);
    Exporter& exporter() { return exporter_; }

private:
    void askWhere(const ExportTarget& target);
    void whenSafeToFill(const ExportTarget& target);
    void start(const ExportTarget& target, const std::function<void(const QStringList&)>& afterwards);
    void startAndReport(const ExportTarget& target);
    void report(const QString& path, const QStringList& lines);

    Document& document_;
    FileFlows& files_;
    const Viewport& viewport_;
    QWidget* window_;
    QHash<QString, QStringList> reported_; // By path.
    Exporter exporter_;
};

} // namespace khamsin
