#pragma once

#include "core/painting/stroke.h"
#include "editor/document/document.h"

namespace khamsin {

/// A brush stroke on the open desert, painted as it is drawn. It is one undo step.
class StrokeSession : public QObject {
    Q_OBJECT

public:
    explicit StrokeSession(Document& document, QObject* parent = nullptr);

    bool isPainting() const { return painting_ != nullptr; }
    /// The worker has painted every point so far.
    bool hasCaughtUp() const;

    void begin(const Brush& brush, const QString& text);
    void extend(const PathPoint& point);
    void end();

private:
    struct Painting;

    Document& document_;
    std::shared_ptr<Painting> painting_;
    QString text_;
};

} // namespace khamsin
