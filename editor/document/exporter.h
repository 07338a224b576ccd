#pragma once

#include "core/io/export/target.h"

#include <QObject>
#include <QThreadPool>

namespace khamsin {

class Document;

/// Exports copies of the open desert, one after another, on a thread of its own.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// It must outlive the document.
    Exporter(Document& document, QObject* parent);

    /// Once a target has been written, the document remembers it, and `afterwards` gets what to tell the user.
    void start(const ExportTarget& target, const Viewpoint& view,
               const std::function<void(const QStringList&)>& afterwards);
    bool isBusy() const { return waiting_ > 0; }

Q_SIGNALS:
    void busyChanged();

private:
    void finish(const std::function<void()>& report);

    Document& document_;
    int waiting_ = 0;
    int desert_ = 0; // Counts those that have been open.
    QThreadPool thread_;
};

} // namespace khamsin
