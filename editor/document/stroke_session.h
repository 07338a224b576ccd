#pragma once

#include "core/painting/stroke.h"
#include "editor/document/document.h"

#include <QTimer>

#include <stop_token>

namespace khamsin {

/// A brush stroke on the open desert, painted as it is drawn. It is one undo step. Cancelling takes back any stroke
/// that the worker has not finished, and so does a failure.
class StrokeSession : public QObject {
    Q_OBJECT

public:
    explicit StrokeSession(Document& document, QObject* parent = nullptr);

    bool isPainting() const { return painting_ != nullptr; }
    /// The worker has painted every point so far.
    bool hasCaughtUp() const { return pointsPainted_ == pointsDrawn_; }

    void begin(const Brush& brush, const QString& text);
    void extend(const PathPoint& point);
    void end();

private:
    struct Painting;

    void notePainted();

    Document& document_;
    std::shared_ptr<Painting> painting_;
    QString text_;
    QString shownAs_; // In the status bar.
    std::stop_source stop_;
    int pointsDrawn_ = 0;
    int pointsPainted_ = 0;
    QTimer slowness_;
};

} // namespace khamsin
