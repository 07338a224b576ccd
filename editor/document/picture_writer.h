#pragma once

#include "editor/document/side_thread.h"
#include "editor/viewport/still_picture.h"

#include <atomic>

namespace khamsin {

class Document;

/// Writes a still or a time-lapse from a copy of the open desert, on a thread of its own. Only the drawing of each
/// small tile is on the GUI thread, which Qt3D needs.
class PictureWriter : public QObject {
    Q_OBJECT

public:
    /// It must outlive the document.
    PictureWriter(Document& document, QObject* parent);
    ~PictureWriter() override;

    /// One at a time.
    void start(const Shot& shot, std::optional<TimeLapse> lapse, const QString& path);
    /// The frames that are complete stay.
    void cancel() { cancelled_ = true; }

Q_SIGNALS:
    void progressed(double done);
    /// `problem` is empty if it succeeded or was cancelled.
    void finished(bool complete, const QString& problem);

private:
    /// On the GUI thread.
    Scene& scene();
    QImage drawOnGuiThread(const Frame& frame);
    void finish(bool complete, const QString& problem);

    Document& document_;
    std::unique_ptr<Scene> scene_;
    std::atomic<bool> cancelled_ = false;
    SideThread thread_;
};

} // namespace khamsin
