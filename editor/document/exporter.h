#pragma once

#include "core/io/export/target.h"
#include "editor/document/side_thread.h"

#include <stop_token>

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
    /// Stops every export that has been started. The files that they would have replaced stay as they were.
    void cancel() { std::exchange(stop_, {}).request_stop(); }

Q_SIGNALS:
    void busyChanged();
    /// From 0 to 1, for each export in turn.
    void progressed(double done);

private:
    void finish(const std::function<void()>& report);

    Document& document_;
    int waiting_ = 0;
    int desert_ = 0; // Counts those that have been open.
    std::stop_source stop_;
    SideThread thread_;
};

} // namespace khamsin
