#pragma once

#include "editor/viewport/frame.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace khamsin {

/// Spares the ground's picture, which is slow to draw, from the scenery's many changes. Objects are in the overlay
/// while they move, and tracks and slow sinking are brought up to date only now and then.
class SceneryPacer : public QObject {
    Q_OBJECT

public:
    SceneryPacer();

    void receive(SceneryPointer scenery);
    /// When the ground's part is brought up to date, which has the ground drawn anew.
    enum class Update { Now, IfDue, IfUrgent };
    const ShownScenery& take(Update update);
    /// Reports how long a frame with the ground took.
    void record(qint64 milliseconds);

Q_SIGNALS:
    /// take() has something new.
    void changed();

private:
    /// False if nothing in the overlay has changed.
    bool noteMoves(const Props& before, const Props& now);
    std::vector<int> stillMoving() const;
    bool lags() const;
    void review();

    ShownScenery shown_;
    std::map<int, QDeadlineTimer> moving_; // By id, until each counts as settled.
    bool urgent_ = false;                  // An object has come or gone.
    bool due_ = false;
    QDeadlineTimer pause_;
    QTimer reviewTimer_;
};

} // namespace khamsin
