#pragma once

#include "editor/viewport/walker.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

class QKeyEvent;

namespace khamsin {

class Viewport;

/// While it is on, it takes a viewport's mouse and keys, and moves its camera as a walker's eye.
class WalkMode : public QObject {
    Q_OBJECT

public:
    explicit WalkMode(Viewport& viewport);

    bool isOn() const { return on_; }
    /// The viewport must be showing a snapshot.
    void start(Point place);
    /// The camera stays where it is.
    void stop();

Q_SIGNALS:
    void toggled(bool on);
    void stepped(const std::vector<khamsin::Track>& prints);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(QKeyEvent& event);
    void lookTo(QPointF mouse);
    void advance();
    void placeCamera();
    void followView();

    Viewport& viewport_;
    bool on_ = false;
    Walker walker_;
    Camera placed_;
    QSet<int> held_;
    bool running_ = false;
    std::optional<QPointF> mouse_;
    bool strayed_ = false; // From the middle of the view.
    QTimer ticker_;
    QElapsedTimer sinceTick_;
};

} // namespace khamsin
