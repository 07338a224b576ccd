#pragma once

#include "editor/viewport/offscreen_engine.h"

#include <QTimer>

#include <chrono>

namespace khamsin::test {

/// Measures how long the GUI thread stays away from its event loop, by how late a timer comes.
class HoldMeter {
public:
    using Milliseconds = std::chrono::duration<double, std::milli>;

    HoldMeter() {
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.callOnTimeout([this] { beat(); });
        timer_.start(2);
    }

    void beat() {
        const auto now = std::chrono::steady_clock::now();
        const Milliseconds away = now - std::exchange(lastBeat_, now);
        const Milliseconds drawing =
            OffscreenEngine::timeSpent() - std::exchange(drawnBefore_, OffscreenEngine::timeSpent());
        longest = std::max(longest, away);
        longestWithoutDrawing = std::max(longestWithoutDrawing, away - drawing);
    }

    Milliseconds longest{};
    /// Only the time inside OpenGL is left out: preparing a frame and painting the widgets count.
    Milliseconds longestWithoutDrawing{};

private:
    QTimer timer_;
    std::chrono::steady_clock::time_point lastBeat_ = std::chrono::steady_clock::now();
    std::chrono::nanoseconds drawnBefore_ = OffscreenEngine::timeSpent();
};

} // namespace khamsin::test
